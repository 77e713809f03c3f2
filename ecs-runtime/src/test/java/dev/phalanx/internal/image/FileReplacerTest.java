package dev.phalanx.internal.image;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs a save to be held, or to fail, halfway. */
class FileReplacerTest {
  @TempDir Path directory;

  /** Starts a save, says so, and finishes it when its input ends. */
  static final class SlowSaver {
    public static void main(String[] args) throws IOException {
      FileReplacer.replace(
          Path.of(args[0]),
          out -> {
            out.write("slow".getBytes(UTF_8));
            out.flush();
            System.out.print('!');
            System.out.flush();
            System.in.readAllBytes();
          });
    }
  }

  @AfterEach
  void clearInterrupt() {
    Thread.interrupted();
  }

  private static Process saveHalfway(Path file) throws IOException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                location(SlowSaver.class) + File.pathSeparator + location(FileReplacer.class),
                SlowSaver.class.getName(),
                file.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    assertThat(process.getInputStream().read()).isEqualTo((int) '!');
    return process;
  }

  private static Path location(Class<?> type) throws IOException {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  private static void save(Path file, String text) throws IOException {
    FileReplacer.replace(file, out -> out.write(text.getBytes(UTF_8)));
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFailedSaveLeavesTheOldFileAndNothingElse(boolean inZip) throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(directory.resolve("saves.zip"), Map.of("create", "true"))) {
      Path folder =
          Files.createDirectory(inZip ? zip.getPath("/saves") : directory.resolve("saves"));
      Path file = folder.resolve("world");
      save(file, "old");
      IOException full = new IOException("No space left on device");
      FileReplacer.Contents failing =
          out -> {
            out.write(new byte[100_000]);
            throw full;
          };

      assertThat(assertThrows(IOException.class, () -> FileReplacer.replace(file, failing)))
          .isSameInstanceAs(full);

      assertThat(Files.readString(file)).isEqualTo("old");
      assertThat(names(folder)).containsExactly("world");
    }
  }

  @Test
  void whatAKilledSaveLeftIsClearedByTheNext() throws Exception {
    Path file = directory.resolve("world");
    save(file, "old");
    saveHalfway(file).destroyForcibly().waitFor();
    assertThat(names(directory)).hasSize(2);
    assertThat(Files.readString(file)).isEqualTo("old");

    save(directory.resolve("other"), "new");

    assertThat(names(directory)).containsExactly("world", "other");
  }

  @Test
  void anotherProcessFinishesItsSave() throws Exception {
    Path file = directory.resolve("world");
    save(file, "old");
    Process slow = saveHalfway(file);
    try {
      save(file, "quick");
      assertThat(names(directory)).hasSize(2);
    } finally {
      slow.getOutputStream().close();
    }
    assertThat(slow.waitFor()).isEqualTo(0);
    assertThat(Files.readString(file)).isEqualTo("slow");
    assertThat(names(directory)).containsExactly("world");
  }

  @Test
  void aSaveOutlastsOneByAnotherThreadAndThenOneByAnotherProcess() throws IOException {
    Path file = directory.resolve("world");
    save(file, "old");
    FileReplacer.replace(
        file,
        out -> {
          // Had this one so much as opened the outer file, the process would find it unlocked.
          Uninterrupted.call(() -> FileReplacer.replace(file, inner -> inner.write(1)));
          Process other = saveHalfway(file);
          other.getOutputStream().close();
          assertThat(other.onExit().join().exitValue()).isEqualTo(0);
          out.write("outer".getBytes(UTF_8));
        });
    assertThat(Files.readString(file)).isEqualTo("outer");
    assertThat(names(directory)).containsExactly("world");
  }

  @Test
  void anInterruptHalfwayStopsNothingAndStaysSet() throws IOException {
    Path file = directory.resolve("world");
    Thread caller = Thread.currentThread();
    FileReplacer.Contents interrupting =
        out -> {
          out.write(new byte[100_000]);
          caller.interrupt();
          out.write(new byte[100_000]);
        };

    Uninterrupted.call(() -> FileReplacer.replace(file, interrupting));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(Files.size(file)).isEqualTo(200_000);
  }
}
