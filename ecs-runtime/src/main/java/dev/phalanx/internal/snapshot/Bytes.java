package dev.phalanx.internal.snapshot;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;

/** Runs user code that writes or reads bytes, and names it when that fails. */
final class Bytes {
  private Bytes() {}

  interface Writer {
    void write(DataOutput out) throws IOException;
  }

  interface Reader<T> {
    T read(DataInput in) throws IOException;
  }

  static byte[] write(String who, Writer writer) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      writer.write(new DataOutputStream(bytes));
    } catch (IOException | RuntimeException e) {
      throw new IllegalStateException(who + " failed to write: " + e, e);
    }
    return bytes.toByteArray();
  }

  static <T> T read(String who, byte[] bytes, Reader<T> reader) {
    ByteArrayInputStream in = new ByteArrayInputStream(bytes);
    T value;
    try {
      value = reader.read(new DataInputStream(in));
    } catch (IOException | RuntimeException e) {
      throw new IllegalArgumentException(
          who + " failed to read the " + bytes.length + " bytes saved for it: " + e, e);
    }
    if (in.available() != 0) {
      throw new IllegalArgumentException(
          who
              + " read only "
              + (bytes.length - in.available())
              + " of the "
              + bytes.length
              + " bytes saved for it. Make it read all that was written.");
    }
    return value;
  }
}
