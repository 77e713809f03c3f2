package dev.phalanx.builds;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.builds.support.Command;
import dev.phalanx.builds.support.Edits;
import dev.phalanx.builds.support.Installation;
import dev.phalanx.builds.support.Installed;
import dev.phalanx.builds.support.Manual;
import dev.phalanx.builds.support.Programs;
import dev.phalanx.builds.support.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds with Maven. */
@ExtendWith(Installed.class)
@ResourceLock(Installation.REPOSITORY)
class MavenIT {
  private static final String CLASSES = "target/classes";

  private Installation phalanx;
  private Project project;

  @BeforeEach
  void createProject(Installation installed, @TempDir Path folder) throws IOException {
    phalanx = installed;
    project = new Project(folder, phalanx);
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void theReadmesSnippetBuildsItsProgram(int version) throws IOException {
    Path jdk = Programs.jdk(version);
    project.pom(Manual.readme("xml", "<dependencies>"));
    project.verbatim("demo/Main", Manual.program());

    assertThat(compile().with("-V").on(jdk).run().succeeded()).contains("Java version: " + version);

    assertThat(project.run(CLASSES, "demo.Main")).isEqualTo(Manual.PRINTED);
  }

  @Test
  void everyEditGivesTheRightScheduleWithoutACleanOrAWarning() throws IOException {
    String strict = "<compilerArgs><arg>-Xlint:all</arg><arg>-Werror</arg></compilerArgs>";
    project.pom(
        Manual.readme("xml", "<dependencies>")
            .replace("</configuration>", strict + "</configuration>"));
    Edits edits = new Edits(project);
    assertThat(compileAndRun()).isEqualTo("BA");
    edits.editB();
    assertThat(compileAndRun()).isEqualTo("AB");
    edits.addC();
    assertThat(compileAndRun()).isEqualTo("ABC");
    edits.deleteB();
    assertThat(compileAndRun()).isEqualTo("AC");
  }

  @Test
  void aGameJoinsTheHostLayersStagesWithVersionsFromTheBom() throws IOException {
    project.pom(Manual.gettingStarted("xml", "phalanx-bom"));
    project.source(
        "game/Main",
        """
        import dev.phalanx.host.*;
        import dev.phalanx.host.backend.*;
        import dev.phalanx.host.config.*;
        import dev.phalanx.host.entity.*;
        import dev.phalanx.host.space.*;

        @Schema(include = Hosts.class) interface Game {}

        @Processor(group = Stages.Move.class)
        class Walk { @Execute void run() { System.out.print("walk "); } }

        @Processor(group = Stages.Sense.class)
        class Watch { @Execute void run() { System.out.print("watch "); } }

        @Processor(group = Stages.Hosting.class, before = HostProcessor.class)
        class Prepare { @Execute void run() { System.out.print("prepare "); } }

        @Processor(group = Stages.Hosting.class, after = HostProcessor.class)
        class Audit { @Execute void run() { System.out.print("audit "); } }

        class Main implements HostBackend {
          public void spawn(BackendObject object, Pose at) { System.out.print("spawn"); }
          public void transform(long id, Pose to) {}
          public void despawn(BackendObject object) {}

          public static void main(String[] args) {
            HostCatalog catalog = new HostCatalog(1).actor("flag");
            HostLoop loop = new HostLoop(new Main(), 0.1f);
            HostConfig flag = catalog.host("flag").build();
            try (World world = GameSchema.builder()
                .subsystem(HostCatalog.class, catalog).subsystem(HostLoop.class, loop).build()) {
              world.spawn(Host.at(Transform.IDENTITY, flag));
              loop.step();
            }
          }
        }
        """);

    compile()
        .with(
            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies",
            "-DoutputDirectory=lib")
        .run()
        .succeeded();

    assertThat(project.run(CLASSES, "game.Main")).isEqualTo("watch walk prepare audit spawn");
  }

  private Command compile() {
    return phalanx.maven(project.path("."), "compile");
  }

  private String compileAndRun() throws IOException {
    compile().run().succeeded();
    return project.run(CLASSES, Edits.MAIN);
  }
}
