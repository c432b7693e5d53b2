package org.teavm.school;

import java.util.Collection;
import java.util.Map;
import java.util.Set;

/** Shows a probed program's variables to `probes/receiver.ts`, which numbers the kinds. */
public class Probe {
  private static final int NUMBER = 0, BOOLEAN = 1, CHARACTER = 2, NOTHING = 3, UNKNOWN = 4, END = 5;
  private static final int LIST = 6, MAP = 8, SET = 9, TEXT = 10, RECORD = 11;
  /** A table this big both ways is sized for the largest input, and only `width` of it is in use. */
  private static final int ROOMY = 20, LONGEST = 300, DEEPEST = 6;

  private static int width, depth;

  public interface Shown {
    void __show();
  }

  public static boolean reach(int site) {
    // A class that is first used by a probe runs its own code meanwhile.
    return depth == 0 && (width = Host.reach(site)) > 0;
  }

  public static void see(Object[] values) {
    for (Object value : values) show(value, LONGEST);
  }

  public static void record(int shape, Object[] fields) {
    Host.put(RECORD, shape);
    see(fields);
    Host.put(END, 0);
  }

  private static int lengthOf(Object value) {
    if (value instanceof Object[] items) return items.length;
    if (value instanceof int[] items) return items.length;
    if (value instanceof long[] items) return items.length;
    return value instanceof boolean[] items ? items.length : -1;
  }

  private static void showArray(Object array, int most) {
    int length = lengthOf(array);
    boolean isRoomy = length >= ROOMY && array instanceof Object[] rows && lengthOf(rows[1]) >= ROOMY;
    for (int at = 0; at < Math.min(length, isRoomy ? width : most); at++) {
      if (array instanceof int[] items) Host.put(NUMBER, items[at]);
      else if (array instanceof long[] items) Host.put(NUMBER, items[at]);
      else if (array instanceof boolean[] items) Host.put(BOOLEAN, items[at] ? 1 : 0);
      else show(((Object[]) array)[at], isRoomy ? width : LONGEST);
    }
  }

  private static int kindOf(Object value) {
    if (value instanceof Set) return SET;
    if (value instanceof Collection || lengthOf(value) >= 0) return LIST;
    if (value instanceof Map) return MAP;
    return value instanceof String ? TEXT : UNKNOWN;
  }

  private static void showInside(Object value, int most) {
    if (value instanceof Collection<?> items) {
      for (Object item : items) if (most-- > 0) show(item, LONGEST);
    } else if (value instanceof Map<?, ?> map) {
      for (var entry : map.entrySet()) if (most-- > 0) see(new Object[] {entry.getKey(), entry.getValue()});
    } else if (value instanceof String text) {
      for (int at = 0; at < Math.min(text.length(), most); at++) Host.put(CHARACTER, text.charAt(at));
    } else showArray(value, most);
  }

  private static void show(Object value, int most) {
    depth++;
    if (value == null) Host.put(NOTHING, 0);
    else if (value instanceof Number number) Host.put(NUMBER, number.doubleValue());
    else if (value instanceof Boolean truth) Host.put(BOOLEAN, truth ? 1 : 0);
    else if (value instanceof Character letter) Host.put(CHARACTER, letter);
    else if (value instanceof java.awt.Point point) record(0, new Object[] {point.x, point.y});
    else if (depth <= DEEPEST && value instanceof Shown shown) shown.__show();
    else if (depth > DEEPEST || kindOf(value) == UNKNOWN) Host.put(UNKNOWN, 0);
    else {
      Host.put(kindOf(value), 0);
      showInside(value, most);
      Host.put(END, 0);
    }
    depth--;
  }
}
