package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Expected text, kept in files. {@code mvn test -pl ecs-processor -am -Dgolden.update} rewrites
 * them.
 */
final class Golden {
  static final Path RESOURCES = Path.of("src/test/resources");

  private Golden() {}

  static void check(Path expected, String actual) throws IOException {
    if (System.getProperty("golden.update") != null) {
      Files.createDirectories(expected.getParent());
      Files.writeString(expected, actual);
    }
    assertWithMessage("%s (refresh with -Dgolden.update)", expected)
        .that(actual)
        .isEqualTo(Files.readString(expected));
  }

  static List<Path> list(Path folder, String extension) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(extension)).sorted().toList();
    }
  }
}
