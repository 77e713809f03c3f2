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
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      snapshot.writeTo(bytes);
      return Snapshot.readFrom(new ByteArrayInputStream(bytes.toByteArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
