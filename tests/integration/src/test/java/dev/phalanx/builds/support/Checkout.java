package dev.phalanx.builds.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;

/** The checkout under test. */
public final class Checkout {
  public static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  public static final String VERSION = System.getProperty("phalanx.version");

  /** The processor's own test inputs, and what it must make of them. */
  public static final Path SAMPLES = ROOT.resolve("ecs-processor/src/test/resources");

  private Checkout() {}

  /** The folder of a published module. */
  public static Path folderOf(String artifactId) {
    Path addon = ROOT.resolve("addons").resolve(artifactId);
    return Files.isDirectory(addon) ? addon : ROOT.resolve(artifactId);
  }

  /** A program in the package {@code demo} that uses one of everything. */
  public static String everything() throws IOException {
    return Files.readString(SAMPLES.resolve("golden/input/demo/Game.java"));
  }

  /** The files that must be generated into its package. */
  public static SortedMap<String, String> generatedForEverything() throws IOException {
    return Project.contents(SAMPLES.resolve("golden/expected/demo"));
  }
}
