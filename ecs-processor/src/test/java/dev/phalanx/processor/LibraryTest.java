package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Schemas that take declarations from a jar. */
class LibraryTest {
  @TempDir Path folder;
  private Project game;

  @BeforeEach
  void buildLibrary() throws IOException {
    Project library = new Project(folder.resolve("library"));
    library
        .compile(
            library.source(
                "lib/Lib.java", "@Schema(exclude = Legacy.class) public interface Lib {}"),
            library.source(
                "lib/Log.java", "@Subsystem public class Log { public String text = \"\"; }"),
            library.source("lib/Heat.java", "@Fragment public record Heat(int value) {}"),
            library.source("lib/Hot.java", "@Query public interface Hot { HeatRef heat(); }"),
            library.source("lib/Late.java", "@Group public interface Late {}"),
            library.source("lib/First.java", "@Processor public " + logger("First")),
            library.source(
                "lib/Second.java", "@Processor(after = First.class) public " + logger("Second")),
            library.source("lib/Legacy.java", "@Processor " + logger("Legacy")),
            library.source(
                "lib/deep/Hidden.java",
                "@Processor(group = lib.Late.class, after = lib.Second.class) " + logger("Hidden")))
        .assertClean();
    Path jar = folder.resolve("library.jar");
    assertThat(
            ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                    System.out,
                    System.err,
                    "cf",
                    jar.toString(),
                    "-C",
                    library.classes().toString(),
                    "."))
        .isEqualTo(0);
    game = new Project(folder.resolve("game")).dependingOn(jar);
  }

  private static String logger(String name) {
    return "class %s { @Execute void run(@Write lib.Log log) { log.text += \"%s \"; } }"
        .formatted(name, name);
  }

  private Object play(String schema, String declarations) throws Exception {
    game.compile(
            game.source(
                "game/Main.java",
                "import lib.*; "
                    + schema
                    + " interface Game {} "
                    + declarations
                    + """
        public class Main {
          public static Object run() {
            try (World world = GameSchema.builder().threads(1).build()) {
              world.tick(1);
              return world.subsystem(Log.class).text.strip();
            }
          }
        }
        """))
        .assertClean();
    return game.run("game.Main");
  }

  @Test
  void includeBringsMembersAndExcludes() throws Exception {
    assertThat(
            play(
                "@Schema(include = Lib.class)",
                "@Processor(after = First.class, before = Second.class) " + logger("Mine")))
        .isEqualTo("First Mine Second Hidden");
  }

  @Test
  void ecjReadsTheSameSummaries() throws Exception {
    game.withEcj();
    assertThat(
            play(
                "@Schema(include = Lib.class)", "@Processor(after = Late.class) " + logger("Mine")))
        .isEqualTo("First Second Hidden Mine");
  }

  @Test
  void excludeTakesProcessorsAndGroups() throws Exception {
    assertThat(play("@Schema(include = Lib.class, exclude = {First.class, Late.class})", ""))
        .isEqualTo("Second");
  }

  @Test
  void orderReachesIntoTheJar() throws Exception {
    assertThat(
            play(
                "@Schema(include = Lib.class, order = @Order({Late.class, Mine.class}))",
                "@Processor " + logger("Mine")))
        .isEqualTo("First Second Hidden Mine");
  }

  @Test
  void outsidersPassOrderOnWithoutRunning() throws Exception {
    assertThat(
            play(
                "@Schema",
                "@Processor(after = Second.class) "
                    + logger("A")
                    + "@Processor(before = First.class) "
                    + logger("B")))
        .isEqualTo("B A");
  }

  @Test
  void aQueryFromTheJarBringsItsTypesAndAccess() throws Exception {
    assertThat(
            play(
                "@Schema",
                """
        @Processor class A { @ForEach void read(HeatView heat) {} }
        @Processor class B {
          @Execute void write(HotQuery hot, @Write Log log) { log.text += hot.count(); }
        }
        """))
        .isEqualTo("0");
    assertThat(game.schedule("game/GameSchema.java")).containsExactly("B", "A").inOrder();
  }

  @Test
  void aCycleAmongTheJarsProcessorsIsReportedOnTheSchema() throws IOException {
    Path source =
        game.source(
            "game/Game.java",
            "import lib.*;\n@Schema(include = Lib.class, order = @Order({Second.class, First.class})) interface Game {}");
    assertThat(game.compile(source).only()).startsWith("Game.java:2: error: [PX201]");
  }
}
