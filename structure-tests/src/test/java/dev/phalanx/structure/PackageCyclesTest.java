package dev.phalanx.structure;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** ArchUnit does not count a {@code permits} clause as a dependency. */
class PackageCyclesTest {
  static Stream<String> modules() {
    return Stream.concat(
        Stream.of(
            "ecs-annotations",
            "ecs-runtime",
            "ecs-processor",
            "ecs-gameplay",
            "ecs-debugger",
            "host-sim",
            "examples",
            "benchmarks"),
        Boolean.getBoolean("libgdx") ? Stream.of("example-libgdx") : Stream.empty());
  }

  @ParameterizedTest
  @MethodSource("modules")
  void packagesDependOnEachOtherOneWay(String module) {
    slices()
        .matching("(**)")
        .should()
        .beFreeOfCycles()
        // A sealed type names its implementation in any case, so it may as well call it.
        .ignoreDependency("dev.phalanx.Snapshot", "dev.phalanx.internal.image.Image")
        .check(new ClassFileImporter().importPath(Path.of("..", module, "target", "classes")));
  }
}
