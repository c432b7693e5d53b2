package org.teavm.classlib.java.io;

import java.io.*;
import org.teavm.runtime.fs.VirtualFileAccessor;
import org.teavm.school.OpenFile;

// Files behave as in the other languages: see OpenFile.

class TFileInputStream {
  TFileInputStream(VirtualFileAccessor file) {}

  public TFileInputStream(File file) throws IOException {
    this(OpenFile.forReading(file.getPath()));
  }

  public TFileInputStream(FileDescriptor descriptor) throws IOException {
    this(OpenFile.forReading("/dev/stdin"));
  }
}

class TFileOutputStream {
  TFileOutputStream(VirtualFileAccessor file) {}

  public TFileOutputStream(File file, boolean appends) {
    this(OpenFile.forWriting(file.getPath()));
  }

  public TFileOutputStream(FileDescriptor descriptor) {
    this(OpenFile.forWriting(descriptor == FileDescriptor.err ? "/dev/stderr" : "/dev/stdout"));
  }
}

class TFileDescriptor {
  public static final TFileDescriptor in = new TFileDescriptor();
  public static final TFileDescriptor out = new TFileDescriptor();
  public static final TFileDescriptor err = new TFileDescriptor();
}
