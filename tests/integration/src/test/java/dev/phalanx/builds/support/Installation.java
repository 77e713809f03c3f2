package dev.phalanx.builds.support;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Phalanx as a user gets it: cloned, and installed into a temporary Maven repository. That falls
 * back on the user's own, which it only reads.
 */
public final class Installation implements AutoCloseable {
  /** The lock of tests that run Maven, so that only one writes to the repository at a time. */
  public static final String REPOSITORY = "repository";

  private static final Path USERS_REPOSITORY = Path.of(System.getProperty("user.repository"));

  private final Path folder;

  private Installation(Path folder) {
    this.folder = folder;
  }

  static Installation install() {
    Path git = Programs.find("git");
    try {
      Installation installation = new Installation(Files.createTempDirectory("phalanx"));
      try {
        installation.cloneAndInstall(git);
      } catch (IOException | AssertionError e) {
        installation.close();
        throw e;
      }
      return installation;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The origin is a new commit of the working tree, so that uncommitted work is tested too. */
  private void cloneAndInstall(Path git) throws IOException {
    Path origin = folder.resolve("origin.git");
    String gitDir = "--git-dir=" + origin;
    for (List<String> step :
        List.of(
            List.of("init", "--bare", origin.toString()),
            List.of(gitDir, "--work-tree=.", "add", "--all"),
            List.of(
                gitDir,
                "--work-tree=.",
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.invalid",
                "commit",
                "-m",
                "Snapshot"),
            List.of("clone", origin.toUri().toString(), cloned().toString()))) {
      new Command(Checkout.ROOT, git)
          .with(step.toArray())
          .setting("GIT_CONFIG_GLOBAL", folder.resolve("no-config"))
          .run()
          .succeeded();
    }
    Files.writeString(folder.resolve("settings.xml"), settings(USERS_REPOSITORY));
    maven(
            cloned(),
            "install",
            "-T1",
            "-Dmaven.test.skip",
            "-pl",
            ":phalanx-bom,:ecs-net,:host-sim",
            "-am")
        .run()
        .succeeded();
  }

  /** Settings for a Maven with a repository of its own, which only reads this one. */
  String settingsForReading() {
    return settings(repository(), USERS_REPOSITORY);
  }

  private static String settings(Path... fallbacks) {
    List<String> repositories =
        IntStream.range(0, fallbacks.length)
            .mapToObj(
                i ->
                    "<id>fallback%d</id><url>%s</url><releases><checksumPolicy>ignore</checksumPolicy></releases>"
                        .formatted(i, fallbacks[i].toUri().toString().replace("&", "&amp;")))
            .toList();
    return """
      <settings>
        <profiles>
          <profile>
            <id>fallback</id>
            <repositories><repository>%s</repository></repositories>
            <pluginRepositories><pluginRepository>%s</pluginRepository></pluginRepositories>
          </profile>
        </profiles>
        <activeProfiles><activeProfile>fallback</activeProfile></activeProfiles>
      </settings>
      """
        .formatted(
            String.join("</repository><repository>", repositories),
            String.join("</pluginRepository><pluginRepository>", repositories));
  }

  private Path cloned() {
    return folder.resolve("clone");
  }

  public Path repository() {
    return folder.resolve("repository");
  }

  /** The Maven that runs these tests, on this repository. */
  public Command maven(Path project, Object... arguments) {
    return new Command(
            project, Path.of(System.getProperty("maven.home"), "bin", "mvn"), "-B", "-ntp")
        .with("-gs", folder.resolve("settings.xml"), "-Dmaven.repo.local=" + repository())
        .with(arguments)
        .setting(
            "MAVEN_OPTS",
            "-XX:TieredStopAtLevel=1 " + System.getenv().getOrDefault("MAVEN_OPTS", ""));
  }

  /** An installed file, such as {@code file("ecs-runtime", "-sources.jar")}. */
  public Path file(String module, String suffix) {
    return repository()
        .resolve(
            Path.of(
                "dev/phalanx", module, Checkout.VERSION, module + "-" + Checkout.VERSION + suffix));
  }

  public Path jar(String module) {
    return file(module, ".jar");
  }

  /** All that a game needs to run. */
  public List<Path> runtime() {
    return List.of(
        jar("ecs-runtime"),
        jar("ecs-annotations"),
        repository().resolve("org/jspecify/jspecify/1.0.0/jspecify-1.0.0.jar"));
  }

  public List<Path> processor() {
    return List.of(jar("ecs-processor"), jar("ecs-annotations"));
  }

  @Override
  public void close() throws IOException {
    MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
  }
}
