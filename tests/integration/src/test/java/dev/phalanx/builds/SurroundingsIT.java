package dev.phalanx.builds;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.builds.support.Checkout;
import dev.phalanx.builds.support.Edits;
import dev.phalanx.builds.support.Installation;
import dev.phalanx.builds.support.Installed;
import dev.phalanx.builds.support.Outcome;
import dev.phalanx.builds.support.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other processors, odd names, locales and file orders. */
@ExtendWith(Installed.class)
class SurroundingsIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void worksBesideLombokAndAnotherJavaPoet(boolean neighboursFirst, Installation phalanx)
      throws IOException {
    Project project = new Project(folder, phalanx);
    project.source(
        "demo/Main",
        """
        @Schema interface Game {}
        @Fragment @lombok.ToString class Heat { int value; }
        @Subsystem @lombok.Getter class Sun { private final int power = 7; }
        @Processor class Warm {
          @ForEach void warm(HeatRef heat, Sun sun) { heat.setValue(sun.getPower()); }
        }
        class Main {
          public static void main(String[] args) {
            try (World world = GameSchema.builder().build()) {
              long rock = world.spawn(Heat.class);
              world.tick(1);
              System.out.println(world.get(rock, Heat.class));
            }
          }
        }
        """);

    compileBesideNeighbours(project, neighboursFirst, phalanx).succeeded();

    assertThat(project.run("out", "demo.Main")).isEqualTo("Heat(value=7)");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void seesTheConstructorsAndModifiersThatLombokLeaves(
      boolean neighboursFirst, Installation phalanx) throws IOException {
    Project project = new Project(folder, phalanx);
    project.source(
        "demo/Main",
        """
        import lombok.experimental.FieldDefaults;
        @Schema interface Game {}
        @Fragment @lombok.NoArgsConstructor class Heat { int value = 1; Heat(int value) { this.value = value; } }
        @Subsystem @lombok.Value class Sun { int power; }
        @Subsystem @FieldDefaults(makeFinal = true) class Moon { int power = 10; }
        @FieldDefaults(level = lombok.AccessLevel.PRIVATE) class Counter { int count; }
        @Subsystem class Clock extends Counter {}
        @Processor @lombok.RequiredArgsConstructor class Bonus {
          final int amount;
          @Execute void award() { System.out.println(amount); }
        }
        @Processor class Warm {
          @ForEach(parallel = true)
          void warm(HeatRef heat, Sun sun, Moon moon) { heat.setValue(heat.value() + sun.getPower() + moon.power); }
        }
        class Main {
          public static void main(String[] args) {
            try (World world = GameSchema.builder().processor(new Bonus(3)).subsystem(Sun.class, new Sun(100)).build()) {
              long rock = world.spawn(Heat.class);
              world.tick(1);
              System.out.println(world.get(rock, Heat.class).value);
              world.snapshot();
            } catch (IllegalStateException refused) {
              System.out.println(refused.getMessage().lines().toList().get(1).strip());
            }
          }
        }
        """);

    assertThat(compileBesideNeighbours(project, neighboursFirst, phalanx).succeeded())
        .doesNotContain("[PX");

    assertThat(project.run("out", "demo.Main").lines().toList())
        .containsExactly("3", "111", "Counter.count is private")
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aFieldThatLombokHidesGetsOneError(boolean neighboursFirst, Installation phalanx)
      throws IOException {
    Project project = new Project(folder, phalanx);
    project.source("demo/Heat", "@Fragment @lombok.Value class Heat { int value = 1; }");

    String output = compileBesideNeighbours(project, neighboursFirst, phalanx).failed();

    assertThat(output).contains("[PX106] Heat.value cannot be stored");
    assertThat(output).contains("1 error");
  }

  private static Outcome compileBesideNeighbours(
      Project project, boolean neighboursFirst, Installation phalanx) throws IOException {
    List<Path> neighbours = Project.files(Path.of("target/neighbours").toAbsolutePath());
    for (Path jar : neighbours) {
      project.addToLib(jar);
    }
    List<Path> processorPath = new ArrayList<>(phalanx.processor());
    processorPath.addAll(neighboursFirst ? 0 : processorPath.size(), neighbours);
    return project.forkedJavac(processorPath, project.sources()).run();
  }

  @Test
  void namesMayBeNestedNonAsciiAndInTheDefaultPackage(Installation phalanx) throws IOException {
    Project project = new Project(folder, phalanx);
    project.source(
        "Main",
        """
        @Schema interface Oyun {}
        enum Kind { IŞIK }
        class Dünya {
          @Fragment record Größe(int 重さ, int ışık, Kind kind) {}
          @Processor static class Büyüt {
            @ForEach void 増やす(Dünya_GrößeRef größe) { größe.set重さ(größe.ışık() + 1); }
          }
        }
        class Main {
          public static void main(String[] args) {
            try (World world = OyunSchema.builder().build()) {
              long şey = world.spawn(new Dünya.Größe(0, 41, Kind.IŞIK));
              world.tick(1);
              System.out.println(world.get(şey, Dünya.Größe.class).重さ());
            }
          }
        }
        """);

    project.forkedJavac(phalanx.processor(), project.sources()).run().succeeded();

    assertThat(project.run("out", "Main")).isEqualTo("42");
  }

  @Test
  void aTurkishLocaleAndShuffledFilesChangeNoByte(Installation phalanx) throws IOException {
    Project usual = game(new Project(folder.resolve("usual"), phalanx));
    Project turkish = game(new Project(folder.resolve("turkish"), phalanx));
    List<Path> shuffled = new ArrayList<>(turkish.sources());
    Collections.shuffle(shuffled, new Random(1));

    usual.javac(usual.sources()).succeeded();
    turkish
        .forkedJavac(phalanx.processor(), shuffled)
        .with("-J-Duser.language=tr", "-J-Duser.country=TR")
        .run()
        .succeeded();

    for (String output : List.of("generated", "out")) {
      assertThat(Project.contents(turkish.path(output)))
          .containsExactlyEntriesIn(Project.contents(usual.path(output)));
    }
  }

  /** Turkish changes the case of both I and i differently. */
  private static Project game(Project project) throws IOException {
    new Edits(project).addC();
    project.verbatim("demo/Game", Checkout.everything());
    project.source("game/Item", "@Fragment record Item(int id) {}");
    project.source(
        "game/Init",
        "@Processor class Init { @ForEach void init(ItemRef item) { item.setId(1); } }");
    return project;
  }
}
