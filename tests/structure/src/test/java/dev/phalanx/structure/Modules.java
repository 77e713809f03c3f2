package dev.phalanx.structure;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The modules under test, each named by its folder in the checkout. */
final class Modules {
  static final Path ROOT = Path.of("../..");

  private Modules() {}

  /** Those that users compile against. */
  static Stream<String> libraries() {
    return Stream.of(
        "ecs-annotations",
        "ecs-runtime",
        "addons/ecs-gameplay",
        "addons/ecs-net",
        "addons/ecs-debugger",
        "host-sim");
  }

  /** All that have classes outside their tests. */
  static Stream<String> all() {
    return Stream.of(
            libraries(),
            Stream.of("ecs-processor", "examples", "benchmarks"),
            Stream.of("libgdx", "zones")
                .filter(Boolean::getBoolean)
                .map(name -> "examples/" + name))
        .flatMap(modules -> modules);
  }

  static ModuleDescriptor descriptor(String module) {
    return ModuleFinder.of(classes(module)).findAll().iterator().next().descriptor();
  }

  static Path classes(String module) {
    return ROOT.resolve(module).resolve("target/classes");
  }
}
