package dev.phalanx.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Schema;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Fragment
record Gold(int coins) {}

@Schema
interface Bank {}

class SavingTest {
  @TempDir Path directory;

  @AfterEach
  void clearInterrupt() {
    Thread.interrupted();
  }

  private static Snapshot holding(int coins) {
    try (World world = BankSchema.builder().build()) {
      world.spawn(new Gold(coins));
      return world.snapshot();
    }
  }

  private static void assertHolds(Path file, int coins) throws IOException {
    assertThat(Snapshot.readFrom(file).firstDifference(holding(coins))).isEmpty();
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }

  private static String permissions(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }

  private Path link(String name, String target) throws IOException {
    return Files.createSymbolicLink(directory.resolve(name), Path.of(target));
  }

  @Test
  void anInterruptedThreadSavesAndLoadsAndStaysInterrupted() throws IOException {
    Path file = directory.resolve("bank.phx");
    Thread.currentThread().interrupt();
    holding(1).writeTo(file);
    holding(2).writeTo(file);
    assertHolds(file, 2);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(names(directory)).containsExactly("bank.phx");
  }

  @Test
  void aFailureKeepsItsTypeTheCallersFramesAndTheInterrupt() {
    Thread.currentThread().interrupt();
    NoSuchFileException failure =
        assertThrows(
            NoSuchFileException.class, () -> holding(1).writeTo(directory.resolve("no/bank.phx")));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(Arrays.toString(failure.getStackTrace())).contains(SavingTest.class.getName());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aChainOfDanglingLinksStaysAndItsEndIsWritten() throws IOException {
    Files.createDirectories(directory.resolve("volume/slots"));
    link("slots", "volume/slots");
    // Its ".." is the volume, and not the folder that holds the link "slots".
    Path last = link("volume/slots/one", "../bank.phx");
    Path first = link("latest", "slots/one");

    for (int coins : new int[] {1, 2}) {
      holding(coins).writeTo(first);
      assertHolds(directory.resolve("volume/bank.phx"), coins);
      assertThat(Files.isSymbolicLink(first)).isTrue();
      assertThat(Files.isSymbolicLink(last)).isTrue();
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksThatLeadNowhereAreNamed() throws IOException {
    Path loop = link("a", "./b");
    link("b", "./a");
    Path astray = link("c", "unmounted/bank.phx");

    assertThat(assertThrows(IOException.class, () -> holding(1).writeTo(loop)))
        .hasMessageThat()
        .startsWith(loop + ": its symbolic links go round in a loop");
    assertThat(assertThrows(IOException.class, () -> holding(1).writeTo(astray)))
        .hasMessageThat()
        .endsWith("unmounted/bank.phx, whose directory does not exist; create it first");
    assertThat(names(directory)).containsExactly("a", "b", "c");
  }

  @Test
  void aZipIsWrittenReplacedAndReadOnAnInterruptedThread() throws IOException {
    Path archive = directory.resolve("saves.zip");
    try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("create", "true"))) {
      holding(1).writeTo(zip.getPath("one.phx"));
      holding(2).writeTo(zip.getPath("two.phx"));
      holding(3).writeTo(zip.getPath("two.phx"));
    }
    try (FileSystem zip = FileSystems.newFileSystem(archive)) {
      Thread.currentThread().interrupt();
      assertHolds(zip.getPath("two.phx"), 3);
      holding(4).writeTo(zip.getPath("two.phx"));
      assertThat(Thread.interrupted()).isTrue();
    }
    try (FileSystem zip = FileSystems.newFileSystem(archive)) {
      assertThat(names(zip.getPath("/"))).containsExactly("one.phx", "two.phx");
      assertHolds(zip.getPath("one.phx"), 1);
      assertHolds(zip.getPath("two.phx"), 4);
    }
    assertThat(names(directory)).containsExactly("saves.zip");
  }

  @Test
  void anEntryOfAZipKeepsItsPermissions() throws IOException {
    Map<String, Boolean> options = Map.of("create", true, "enablePosixFileAttributes", true);
    try (FileSystem zip = FileSystems.newFileSystem(directory.resolve("saves.zip"), options)) {
      Path file = zip.getPath("bank.phx");
      holding(1).writeTo(file);
      Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
      holding(2).writeTo(file);
      assertHolds(file, 2);
      assertThat(permissions(file)).isEqualTo("rw-r-----");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aNewFileHasTheUsualPermissionsAndAnOldOneKeepsItsOwn() throws IOException {
    Path file = directory.resolve("bank.phx");
    holding(1).writeTo(file);
    assertThat(permissions(file)).isEqualTo(permissions(Files.createFile(directory.resolve("x"))));
    for (String mode : List.of("rw-rw-rw-", "r--------")) {
      Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
      holding(2).writeTo(file);
      assertThat(permissions(file)).isEqualTo(mode);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aPrivilegedProcessKeepsOwnerAndGroup() throws IOException {
    Path file = directory.resolve("bank.phx");
    holding(1).writeTo(file);
    assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "Only root can give a file away.");
    Files.setAttribute(file, "unix:uid", 1234);
    Files.setAttribute(file, "unix:gid", 5678);

    holding(2).writeTo(file);

    assertHolds(file, 2);
    assertThat(Files.readAttributes(file, "unix:uid,gid"))
        .containsExactly("uid", 1234, "gid", 5678);
  }

  @Test
  void aTemporaryFileWithNoLockIsClearedOnlyOnceItIsOld() throws IOException {
    String recent = ".phalanx-" + UUID.randomUUID() + ".tmp";
    plant(recent, Duration.ofMinutes(5));
    plant(".phalanx-" + UUID.randomUUID() + ".tmp", Duration.ofHours(2));
    plant(".phalanx-notes.tmp", Duration.ofHours(2));

    holding(1).writeTo(directory.resolve("bank.phx"));

    assertThat(names(directory)).containsExactly("bank.phx", recent, ".phalanx-notes.tmp");
  }

  private void plant(String name, Duration age) throws IOException {
    Path file = Files.writeString(directory.resolve(name), "half a save");
    Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(age)));
  }
}
