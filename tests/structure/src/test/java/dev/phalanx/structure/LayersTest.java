package dev.phalanx.structure;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.module.ModuleDescriptor;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The compiler does not check this: several modules are built on the class path. */
class LayersTest {
  static Stream<String> aboveTheRuntime() {
    return Modules.all().filter(module -> !module.equals("ecs-runtime"));
  }

  @ParameterizedTest
  @MethodSource("aboveTheRuntime")
  void aModuleUsesOnlyWhatTheRuntimeExports(String module) {
    ModuleDescriptor runtime = Modules.descriptor("ecs-runtime");
    Set<String> hidden = new HashSet<>(runtime.packages());
    runtime.exports().forEach(exported -> hidden.remove(exported.source()));

    noClasses()
        .should()
        .dependOnClassesThat(
            describe("the runtime does not export", type -> hidden.contains(type.getPackageName())))
        .check(new ClassFileImporter().importPath(Modules.classes(module)));
  }
}
