package dev.phalanx;

import dev.phalanx.internal.image.Image;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;

/**
 * All that a world's later ticks depend on. It can be restored any number of times, into any world
 * of the same schema or a later version of it. Several threads may read one at once.
 */
public sealed interface Snapshot permits Image {
  /**
   * Reads a snapshot file.
   *
   * @throws IOException also if it is truncated, corrupted, not a snapshot, or from a newer Phalanx
   */
  static Snapshot readFrom(Path file) throws IOException {
    return Image.readFrom(file);
  }

  /** Reads one snapshot from a stream, and leaves the stream open just past it. */
  static Snapshot readFrom(InputStream in) throws IOException {
    return Image.readFrom(in);
  }

  /** Writes a file, replacing it atomically: a crash meanwhile leaves the old one. */
  void writeTo(Path file) throws IOException;

  /** Writes to a stream, and leaves it open. */
  void writeTo(OutputStream out) throws IOException;

  /** Returns the {@link World#hash} of the world at the time. */
  long hash();

  /**
   * Finds why two hashes differ. It looks at the clock, then entities by index, then everything
   * else.
   */
  Optional<Difference> firstDifference(Snapshot other);

  /**
   * One thing that two snapshots disagree on.
   *
   * @param type the qualified name of a type, processor or subsystem, or {@code World}
   * @param field the path of a field, or a word in brackets such as {@code (parent)}
   * @param entity the entity, or {@link Entities#NONE}
   * @param ours the value in this snapshot, as text
   * @param theirs the value in the other
   */
  record Difference(String type, String field, long entity, String ours, String theirs) {
    @Override
    public String toString() {
      return type
          + "."
          + field
          + (entity == Entities.NONE ? "" : " of entity " + Entities.toString(entity))
          + ": "
          + ours
          + " against "
          + theirs;
    }
  }
}
