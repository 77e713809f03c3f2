package dev.phalanx.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.internal.storage.StorageCheck;
import dev.phalanx.internal.world.WorldImpl;
import dev.phalanx.tests.snapshot.fair.Fair;
import dev.phalanx.tests.snapshot.town.Town;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A Jazzer target; docs/snapshot-format.md has the command. The input is framed with right
 * checksums, so that it reaches the parser.
 */
public final class SnapshotFuzzer {
  private static final World WORLD = Fair.opened(6);
  private static final Snapshot START = WORLD.snapshot();

  private SnapshotFuzzer() {}

  /** Writes the corpus's first entry into a directory. */
  public static void main(String[] args) throws IOException {
    Files.write(Files.createDirectories(Path.of(args[0])).resolve("fair"), seed());
  }

  public static void fuzzerTestOneInput(byte[] payload) throws IOException {
    restores(payload);
  }

  static byte[] seed() throws IOException {
    return SnapshotBytes.payload(SnapshotBytes.of(START));
  }

  /**
   * Returns whether it was accepted. It is either refused with nothing changed, or gives a whole
   * world.
   */
  static boolean restores(byte[] payload) throws IOException {
    Snapshot snapshot;
    try {
      snapshot = SnapshotBytes.read(SnapshotBytes.frame(2, payload));
    } catch (IOException refused) {
      return false;
    }
    assertThat(SnapshotBytes.throughFile(snapshot).hash()).isEqualTo(snapshot.hash());
    assertThat(snapshot.firstDifference(snapshot)).isEmpty();
    WORLD.restore(START);
    try {
      WORLD.restore(snapshot, name -> true);
    } catch (IllegalArgumentException refused) {
      assertThat(WORLD.hash()).isEqualTo(START.hash());
      return false;
    }
    StorageCheck.verify(((WorldImpl) WORLD).storage());
    Town.run(WORLD, 2);
    StorageCheck.verify(((WorldImpl) WORLD).storage());
    return true;
  }
}
