package dev.phalanx.structure;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** ArchUnit does not count a {@code permits} clause as a dependency. */
class PackageCyclesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "ecs-annotations",
        "ecs-runtime",
        "ecs-processor",
        "ecs-gameplay",
        "ecs-debugger",
        "host-sim",
        "examples",
        "benchmarks"
      })
  void packagesDependOnEachOtherOneWay(String module) {
    slices()
        .matching("(**)")
        .should()
        .beFreeOfCycles()
        // A sealed type names its implementation in any case, so it may as well call it.
        .ignoreDependency("dev.phalanx.Snapshot", "dev.phalanx.internal.image.Image")
        // World hands out the Inspector, whose watch() returns a Subscription.
        .ignoreDependency("dev.phalanx.inspect.Inspector", "dev.phalanx.Subscription")
        .check(new ClassFileImporter().importPath(Path.of("..", module, "target", "classes")));
  }

  @Test
  @EnabledIfSystemProperty(named = "libgdx", matches = "true", disabledReason = "needs -Plibgdx")
  void soDoThoseOfTheLibgdxExample() {
    packagesDependOnEachOtherOneWay("example-libgdx");
  }
}
