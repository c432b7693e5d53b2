package org.teavm.school;

import java.io.FileNotFoundException;
import java.io.PrintStream;
import org.teavm.runtime.fs.VirtualFileAccessor;

/** Any file that is read holds the input, and one that is written goes where the host says. */
public class OpenFile implements VirtualFileAccessor {
  private final byte[] content;
  private final PrintStream sink;
  private int position;

  private OpenFile(byte[] content, PrintStream sink) {
    this.content = content;
    this.sink = sink;
  }

  public static byte[] input() {
    byte[] input = new byte[Host.inputLength()];
    Host.copyInput(input);
    return input;
  }

  public static OpenFile forReading(String path) throws FileNotFoundException {
    if (!Host.openForReading(path.toCharArray())) throw new FileNotFoundException(path);
    return new OpenFile(input(), null);
  }

  public static OpenFile forWriting(String path) {
    int stream = Host.openForWriting(path.toCharArray());
    return new OpenFile(new byte[0], stream == 1 ? System.out : stream == 2 ? System.err : null);
  }

  public int read(byte[] into, int offset, int limit) {
    int count = Math.min(limit, content.length - position);
    System.arraycopy(content, position, into, offset, count);
    position += count;
    return count;
  }

  public void write(byte[] from, int offset, int count) {
    if (sink != null) sink.write(from, offset, count);
  }

  public int tell() {
    return position;
  }

  public void seek(int target) {
    position = Math.min(target, content.length);
  }

  public void skip(int count) {
    seek(position + count);
  }

  public int size() {
    return content.length;
  }

  public void resize(int size) {}

  public void close() {}

  public void flush() {}
}
