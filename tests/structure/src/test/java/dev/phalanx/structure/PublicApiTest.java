package dev.phalanx.structure;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Makes every change to what users compile against show in review. */
class PublicApiTest {
  @ParameterizedTest
  @MethodSource("dev.phalanx.structure.Modules#libraries")
  void theExportedSignaturesAreThoseOnFile(String module) throws Exception {
    String actual = describe(Modules.descriptor(module), Modules.classes(module));
    Path file = Path.of("api", Path.of(module).getFileName() + ".txt");
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(file, actual);
    }

    assertWithMessage(
            "The public API of %s differs from tests/structure/api/%s. If that is meant, run"
                + " \"mvn test -pl tests/structure -am -Dgolden.update\" and review the diff:"
                + " released API may only grow, as docs/contributing.md says.",
            module, file.getFileName())
        .that(actual)
        .isEqualTo(Files.readString(file));
  }

  private static String describe(ModuleDescriptor module, Path classes)
      throws IOException, ClassNotFoundException {
    StringBuilder text = new StringBuilder("module " + module.name() + "\n");
    module.requires().stream()
        .filter(
            needed -> needed.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
        .map(needed -> "  requires transitive " + needed.name() + "\n")
        .sorted()
        .forEach(text::append);
    for (String exported :
        module.exports().stream()
            .map(ModuleDescriptor.Exports::source)
            .filter(name -> !name.contains(".internal."))
            .sorted()
            .toList()) {
      text.append("\npackage ").append(exported).append("\n");
      for (String name : classNames(classes.resolve(exported.replace('.', '/')))) {
        Class<?> type =
            Class.forName(exported + "." + name, false, Signatures.class.getClassLoader());
        // Descriptors are public only for generated schemas, which are compiled anew.
        if (Signatures.isVisible(type) && !name.matches(".*_(Descriptor|Summary).*")) {
          text.append("\n").append(Signatures.of(type));
        }
      }
    }
    return text.toString();
  }

  private static List<String> classNames(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".class"))
          .map(name -> name.substring(0, name.lastIndexOf('.')))
          .sorted()
          .toList();
    }
  }
}
