package dev.phalanx;

import dev.phalanx.internal.image.Bundle;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * Some entities and their subtrees, apart from any world: a saved player, a prefab, or what moves
 * between servers. {@link World#export} makes one, and {@link World#spawnAll} spawns it, any number
 * of times. It never changes, and holds what a {@link Snapshot} would of those entities.
 */
public sealed interface EntityBundle permits Bundle {
  /**
   * Reads a bundle file.
   *
   * @throws IOException also if it is truncated, corrupted, not a bundle, or from a newer Phalanx
   */
  static EntityBundle readFrom(Path file) throws IOException {
    return Bundle.readFrom(file);
  }

  /** Reads one bundle from a stream, and leaves the stream open just past it. */
  static EntityBundle readFrom(InputStream in) throws IOException {
    return Bundle.readFrom(in);
  }

  /** Writes a file, replacing it atomically: a crash meanwhile leaves the old one. */
  void writeTo(Path file) throws IOException;

  /** Writes to a stream, and leaves it open. */
  void writeTo(OutputStream out) throws IOException;

  /** Returns the number of its entities, descendants included. */
  int size();
}
