package dev.phalanx.builds.support;

import com.google.common.io.Resources;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A game that uses configs, templates, snapshots, replication and hosts, for the tools that rewrite
 * a game before it ships.
 */
public final class ShippedGame {
  private static final Path TOOLS = Path.of("target/neighbours").toAbsolutePath();

  private final Path folder;
  private final List<Path> jars = new ArrayList<>();
  private final List<String> expected;

  /** Compiles the game, and runs it as it is. */
  public ShippedGame(Path folder, Installation phalanx) throws IOException {
    this.folder = folder;
    Project project = new Project(folder, phalanx);
    project.addToLib(phalanx.jar("ecs-gameplay"));
    project.addToLib(phalanx.jar("ecs-net"));
    project.addToLib(phalanx.jar("host-sim"));
    project.addToLib(TOOLS.resolve("jackson-core.jar"));
    project.addToLib(TOOLS.resolve("snakeyaml.jar"));
    project.addToLib(TOOLS.resolve("snakeyaml-engine.jar"));
    project.verbatim(
        "shipped/Main",
        Resources.toString(Resources.getResource("shipped/Main.java"), StandardCharsets.UTF_8));
    project.javac(project.sources()).succeeded();
    new Command(folder, Programs.OWN_JDK.resolve("bin/jar"), "cf", "game.jar", "-C", "out", ".")
        .run()
        .succeeded();
    jars.add(folder.resolve("game.jar"));
    jars.addAll(phalanx.runtime());
    jars.addAll(Project.files(project.path("lib")));
    expected = run(jars, "plain.save", "plain.save");
  }

  /** The game's jar, and then its libraries. */
  public List<Path> jars() {
    return jars;
  }

  /** What the game prints as it is, when it has saved to {@code plain.save}. */
  public List<String> expected() {
    return expected;
  }

  /** Runs a build that saves to one file and goes on from another, and returns what it prints. */
  public List<String> run(List<Path> build, String saveTo, String restoreFrom) throws IOException {
    return java(join(build), "shipped.Main", saveTo, restoreFrom)
        .run()
        .succeeded()
        .lines()
        .toList();
  }

  /** Starts D8 or R8 on all the jars. */
  public Command tool(String name, Object... options) {
    return java(
            TOOLS.resolve("r8.jar"),
            "com.android.tools.r8." + name,
            "--release",
            "--lib",
            Programs.OWN_JDK)
        .with(options)
        .with(jars.toArray());
  }

  public Command java(Object classPath, Object... words) {
    return new Command(
            folder,
            Programs.OWN_JDK.resolve("bin/java"),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-cp",
            classPath)
        .with(words);
  }

  private static String join(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }
}
