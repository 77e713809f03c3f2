package dev.phalanx.tests.storage;

import dev.phalanx.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Takes snapshots through their file format. */
public final class Saves {
  private Saves() {}

  public static Snapshot throughBytes(Snapshot snapshot) {
    try {
      return Snapshot.readFrom(new ByteArrayInputStream(toBytes(snapshot)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static byte[] toBytes(Snapshot snapshot) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      snapshot.writeTo(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
