package dev.phalanx.structure;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** ArchUnit does not count a {@code permits} clause as a dependency. */
class PackageCyclesTest {
  @ParameterizedTest
  @MethodSource("dev.phalanx.structure.Modules#all")
  void packagesDependOnEachOtherOneWay(String module) {
    slices()
        .matching("(**)")
        .should()
        .beFreeOfCycles()
        // A sealed type names its implementation in any case, so it may as well call it.
        .ignoreDependency("dev.phalanx.Snapshot", "dev.phalanx.internal.image.Image")
        .ignoreDependency("dev.phalanx.EntityBundle", "dev.phalanx.internal.image.Bundle")
        // These two stand for generated code, which is on top of all.
        .ignoreDependency(nameMatching("dev\\.phalanx\\.Disabled.+"), alwaysTrue())
        .check(new ClassFileImporter().importPath(Modules.classes(module)));
  }
}
