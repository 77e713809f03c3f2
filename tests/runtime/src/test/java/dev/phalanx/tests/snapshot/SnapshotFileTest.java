package dev.phalanx.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.tests.snapshot.town.Town;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotFileTest {
  @TempDir Path directory;

  private static Snapshot town(int citizens) {
    try (World world = Town.settled(citizens)) {
      return world.snapshot();
    }
  }

  private static String refusal(byte[] file) {
    return assertThrows(IOException.class, () -> SnapshotBytes.read(file)).getMessage();
  }

  @Test
  void everyTruncationAndEveryChangedByteIsRefused() throws IOException {
    byte[] file = SnapshotBytes.of(town(3));
    for (int at = 1; at < file.length; at++) {
      assertThat(refusal(Arrays.copyOf(file, at))).contains("is truncated");
      byte[] damaged = file.clone();
      damaged[at] ^= 0x10;
      assertThat(refusal(damaged))
          .containsMatch(at < 8 ? "not a Phalanx snapshot" : "is corrupted|is truncated");
    }
  }

  @Test
  void foreignEmptyAndNewerFilesAreToldApart() throws IOException {
    byte[] payload = SnapshotBytes.payload(SnapshotBytes.of(town(3)));
    assertThat(SnapshotBytes.read(SnapshotBytes.frame(2, payload)).hash())
        .isEqualTo(town(3).hash());
    assertThat(refusal(SnapshotBytes.frame(3, payload)))
        .containsMatch("format version 3.*newer.*Upgrade");
    assertThat(refusal("{\"save\": 1}".getBytes(StandardCharsets.UTF_8)))
        .contains("not a Phalanx snapshot");
    assertThat(refusal(new byte[0])).contains("is empty");
  }

  @Test
  void anAbsurdCountAnywhereAllocatesLittle() throws IOException {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    byte[] payload = SnapshotBytes.payload(SnapshotBytes.of(town(3)));
    int claims = 0;
    for (int at = 0; at + 4 <= payload.length; at++) {
      byte[] inflated = payload.clone();
      System.arraycopy(SnapshotBytes.number(200_000_000), 0, inflated, at, 4);
      byte[] file = SnapshotBytes.frame(2, inflated);
      long before = threads.getCurrentThreadAllocatedBytes();
      try {
        SnapshotBytes.read(file);
      } catch (IOException refused) {
        claims += refused.getMessage().contains("claims 200000000") ? 1 : 0;
      }
      assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(5_000_000L);
    }
    assertThat(claims).isGreaterThan(20);
  }

  @Test
  void mutatedContentsAreRefusedOrGiveAWholeWorld() throws IOException {
    SplittableRandom random = new SplittableRandom(5);
    byte[] seed = SnapshotFuzzer.seed();
    int accepted = 0;
    for (int round = 0; round < 2000; round++) {
      accepted += SnapshotFuzzer.restores(SnapshotBytes.mutated(seed, random)) ? 1 : 0;
    }
    assertThat(accepted).isGreaterThan(200);
    assertThat(accepted).isLessThan(1800);
  }

  @Test
  void aStreamCanHoldSeveralSnapshots() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    town(5000).writeTo(out);
    town(2).writeTo(out);
    out.write(42);
    InputStream in = new ByteArrayInputStream(out.toByteArray());
    assertThat(Snapshot.readFrom(in).hash()).isEqualTo(town(5000).hash());
    assertThat(Snapshot.readFrom(in).hash()).isEqualTo(town(2).hash());
    assertThat(in.read()).isEqualTo(42);
  }

  @Test
  void replacingKeepsPermissionsAndLinks() throws IOException {
    assumeTrue(directory.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path file = directory.resolve("town.phx");
    town(2).writeTo(file);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(directory.resolve("latest.phx"), file);

    town(9).writeTo(link);

    assertThat(Snapshot.readFrom(file).hash()).isEqualTo(town(9).hash());
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void wrongPathsAreNamed() throws IOException {
    Path missing = directory.resolve("saves/town.phx");
    assertThat(assertThrows(IOException.class, () -> Snapshot.readFrom(missing)))
        .hasMessageThat()
        .isEqualTo(missing + ": there is no such file");
    assertThat(assertThrows(IOException.class, () -> town(1).writeTo(missing)))
        .hasMessageThat()
        .contains("directory does not exist");
    assertThat(assertThrows(IOException.class, () -> Snapshot.readFrom(directory)))
        .hasMessageThat()
        .contains("is a directory");
    Path file = directory.resolve("long.phx");
    town(1).writeTo(file);
    Files.write(file, new byte[1], StandardOpenOption.APPEND);
    assertThat(assertThrows(IOException.class, () -> Snapshot.readFrom(file)))
        .hasMessageThat()
        .startsWith(file + " has data after the end");
  }
}
