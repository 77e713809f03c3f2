package dev.phalanx.builds;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.phalanx.builds.support.Command;
import dev.phalanx.builds.support.Edits;
import dev.phalanx.builds.support.Installation;
import dev.phalanx.builds.support.Installed;
import dev.phalanx.builds.support.Manual;
import dev.phalanx.builds.support.Outcome;
import dev.phalanx.builds.support.Programs;
import dev.phalanx.builds.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No build tool: the docs' shell commands, and recompiling by hand. */
@ExtendWith(Installed.class)
class JavacIT {
  private Project project;

  @BeforeEach
  void createProject(Installation phalanx, @TempDir Path folder) throws IOException {
    project = new Project(folder, phalanx);
    for (Path jar : phalanx.runtime()) {
      project.addToLib(jar);
    }
    Path processor = phalanx.jar("ecs-processor");
    Files.copy(processor, project.path(processor.getFileName().toString()));
  }

  @Test
  void theDocsCommandsRunTheReadmesProgram() throws IOException {
    project.verbatim("demo/Main", Manual.program());

    assertThat(shell(Manual.gettingStarted("sh", "java -cp"))).isEqualTo(Manual.PRINTED);
  }

  @Test
  void aModuleLinksIntoAnImage() throws IOException {
    project.verbatim("demo/Main", Manual.program());
    project.verbatim("module-info", Manual.gettingStarted("text", "module game"));

    assertThat(shell(Manual.gettingStarted("sh", "jlink"))).isEqualTo(Manual.PRINTED);
  }

  @Test
  void aModuleWithHostsLinksIntoAnImage(Installation phalanx) throws IOException {
    project.addToLib(phalanx.jar("host-sim"));
    project.verbatim("module-info", "module game { requires dev.phalanx.host; }");
    project.source(
        "demo/Main",
        """
        import dev.phalanx.host.*;
        import dev.phalanx.host.backend.*;
        import dev.phalanx.host.config.*;
        import dev.phalanx.host.space.*;

        @Schema(include = Hosts.class) interface Game {}

        public class Main implements HostBackend {
          public void spawn(BackendObject object, Pose at) { System.out.print(object.asset()); }
          public void transform(long id, Pose to) {}
          public void despawn(BackendObject object) {}

          public static void main(String[] args) {
            HostCatalog catalog = new HostCatalog(1).actor("flag");
            HostLoop loop = new HostLoop(new Main(), 0.1f);
            try (World world = GameSchema.builder()
                .subsystem(HostCatalog.class, catalog).subsystem(HostLoop.class, loop).build()) {
              world.spawn(Host.at(Transform.IDENTITY, catalog.host("flag").build()));
              loop.frame(0.1f);
            }
          }
        }
        """);

    assertThat(shell(Manual.gettingStarted("sh", "jlink"))).isEqualTo("flag");
  }

  @Test
  void oneFileAtATimeGivesTheRightScheduleOrFails() throws IOException {
    Edits edits = new Edits(project);
    assertThat(compileAndRun(project.sources())).isEqualTo("BA");
    assertThat(compileAndRun(List.of(edits.editB()))).isEqualTo("AB");
    assertThat(compileAndRun(List.of(edits.addC()))).isEqualTo("ABC");

    edits.deleteB();
    assertThat(project.javac(project.sources()).failed())
        .contains("[PX402] game.logic.B is in the class output");
    Files.delete(project.path("out/game/logic/B.class"));
    assertThat(compileAndRun(project.sources())).isEqualTo("AC");
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void everyLintIsSilent(int version, Installation phalanx) throws IOException {
    project.source("demo/Game", "@Schema interface Game {}");
    project.source(
        "demo/Heat", "@org.jspecify.annotations.NullMarked @Fragment record Heat(int value) {}");
    assertThat(strictJavac(version, phalanx).succeeded()).isEmpty();
    MoreFiles.deleteDirectoryContents(project.path("out"), RecursiveDeleteOption.ALLOW_INSECURE);
    project.source("demo/Hot", "@Query interface Hot { HeatView heat(); }");
    project.source("demo/Burn", "@Processor class Burn { @Execute void run(HotQuery hot) {} }");
    assertThat(strictJavac(version, phalanx).succeeded()).isEmpty();
  }

  @Test
  void aCompactSourceFileGetsOneError(Installation phalanx) throws IOException {
    project.source("Main", "@Fragment record Position(float x) {} void main() {}");

    String log = strictJavac(25, phalanx).failed();

    assertThat(log).contains("Main.java:2: error: [PX102] Position is in a compact source file");
    assertThat(log).endsWith("1 error\n");
  }

  private Outcome strictJavac(int version, Installation phalanx) throws IOException {
    return project
        .forkedJavac(Programs.jdk(version), phalanx.processor(), project.sources())
        .with("-Xlint:all", "-Werror")
        .run();
  }

  private String compileAndRun(List<Path> sources) throws IOException {
    project.javac(sources).succeeded();
    return project.run("out", Edits.MAIN);
  }

  private String shell(String script) throws IOException {
    return new Command(project.path("."), Programs.find("sh"), "-ec", script).run().succeeded();
  }
}
