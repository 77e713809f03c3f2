package dev.phalanx.builds.support;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A run of an outside program. */
public final class Command {
  private static final int HUNG_MINUTES = 10;

  private final ProcessBuilder builder;

  public Command(Path folder, Object... words) {
    builder =
        new ProcessBuilder(new ArrayList<>()).directory(folder.toFile()).redirectErrorStream(true);
    with(words);
    on(Programs.OWN_JDK);
    // Class names become file names.
    setting("LC_ALL", "C.UTF-8");
  }

  public Command with(Object... words) {
    Stream.of(words).map(String::valueOf).forEach(builder.command()::add);
    return this;
  }

  public Command setting(String variable, Object value) {
    builder.environment().put(variable, value.toString());
    return this;
  }

  /** Chooses the JDK that scripts and build tools find. */
  public Command on(Path jdk) {
    return setting("JAVA_HOME", jdk)
        .setting("PATH", jdk.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
  }

  public Outcome run() throws IOException {
    Path log = Files.createTempFile("phalanx", ".log");
    Process process = builder.redirectOutput(log.toFile()).start();
    try {
      assertWithMessage("%s hangs", builder.command())
          .that(process.waitFor(HUNG_MINUTES, TimeUnit.MINUTES))
          .isTrue();
      return new Outcome(
          process.exitValue(), new String(Files.readAllBytes(log), StandardCharsets.UTF_8));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("Interrupted while running " + builder.command(), e);
    } finally {
      process.destroyForcibly();
      Files.delete(log);
    }
  }
}
