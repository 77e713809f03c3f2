package dev.phalanx.builds.support;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Finds outside programs. A missing one skips the test, or fails it when {@code CI} is set. */
public final class Programs {
  public static final Path OWN_JDK = Path.of(System.getProperty("java.home"));

  private Programs() {}

  public static Path jdk(int version) {
    String variable = "JDK" + version + "_HOME";
    return Optional.ofNullable(System.getenv(variable))
        .map(Path::of)
        .or(() -> Optional.of(OWN_JDK).filter(own -> Runtime.version().feature() == version))
        .orElseGet(() -> missing("Set " + variable + " to a JDK " + version));
  }

  /** A program from the folder that a variable such as {@code GRADLE_HOME} names, or the path. */
  public static Path find(String program) {
    String variable = program.toUpperCase(Locale.ROOT) + "_HOME";
    return Stream.concat(
            Stream.ofNullable(System.getenv(variable)).map(home -> Path.of(home, "bin")),
            Pattern.compile(File.pathSeparator).splitAsStream(System.getenv("PATH")).map(Path::of))
        .map(folder -> folder.resolve(program))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseGet(() -> missing("Put " + program + " on the PATH or set " + variable));
  }

  private static Path missing(String remedy) {
    String message = remedy + " to run this test.";
    if (System.getenv("CI") != null) {
      throw new AssertionError(message);
    }
    System.err.println("Skipped: " + message);
    return Assumptions.abort(message);
  }
}
