package org.teavm.school;

import org.teavm.backend.wasm.WasmHeap;
import org.teavm.backend.wasm.WasmRuntime;

/** The way to and from `execute.ts`, which supplies the native methods and calls the others. */
public class Host {
  public static native void exit(int status);

  static native void crash(char[] account, char[] type, boolean hasMessage, char[] thrower, int line);

  public static native void runOutOfMemory();

  public static native double pow(double base, double power);

  public static native double log10(double value);

  static native int reach(int site);

  static native void put(int kind, double number);

  static native int inputLength();

  static native void copyInput(byte[] into);

  static native boolean openForReading(char[] path);

  /** 1 for standard output, 2 for standard error, or 0 if what is written is to be dropped. */
  static native int openForWriting(char[] path);

  static int stackAddress() {
    return WasmHeap.stackAddress.toInt();
  }

  static int freeListAddress() {
    return WasmHeap.storageAddress.toInt();
  }

  /** When the browser's stack overflows, TeaVM's still lists the calls, the last half written. */
  static void dropFrame() {
    WasmHeap.stack = WasmRuntime.getNextStackFrame(WasmHeap.stack);
  }

  static void reportOverflow() {
    Traces.crash(new StackOverflowError());
  }
}
