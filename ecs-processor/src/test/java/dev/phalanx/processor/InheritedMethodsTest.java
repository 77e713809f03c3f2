package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Processors run the annotated methods that they inherit, or say why they cannot. */
class InheritedMethodsTest {
  private static final String LOG = "@Subsystem public class Log { public String text = \"\"; }";
  private static final String PLAY =
      Compilers.main("world.tick(1); return world.subsystem(lib.Log.class).text.strip();");

  @TempDir Path folder;

  /** Annotated methods that log their names. */
  private static String logging(String modifier, String... names) {
    StringBuilder methods = new StringBuilder();
    for (String name : names) {
      methods.append(
          "@Execute %s void %s(@Write lib.Log log) { log.text += \"%2$s \"; }\n"
              .formatted(modifier, name));
    }
    return methods.toString();
  }

  /** No order here is alphabetical, as that of a class file's members is to ecj. */
  private static Path[] library(Project project) throws IOException {
    return new Path[] {
      project.source("lib/Log.java", LOG),
      project.source("lib/Heat.java", "@Fragment public record Heat(int value) {}"),
      project.source(
          "lib/Root.java",
          "public abstract class Root {"
              + logging("public", "z", "m")
              + "@Execute public void m(@Write Log log, HeatLookup all) { log.text += \"m2 \"; }"
              + logging("public", "a")
              + "}"),
      project.source(
          "lib/Base.java",
          "@SuppressWarnings(\"PX206\") @Processor public class Base extends Root {"
              + logging("public", "y", "b")
              + "}"),
      project.source(
          "lib/Mixin.java", "public interface Mixin {" + logging("default", "x", "c") + "}")
    };
  }

  private static Path game(Project project) throws IOException {
    return project.source(
        "game/Main.java",
        "@Processor class Leaf extends lib.Base implements lib.Mixin {"
            + logging("", "w", "d")
            + "@Override public void z(lib.Log log) { log.text += \"Z \"; }}"
            + PLAY);
  }

  @ParameterizedTest
  @EnumSource
  void basesRunFirstInSourceOrder(Compilers compiler) throws Exception {
    Project project = compiler.project(folder);
    Path[] library = library(project);
    Path[] all = Arrays.copyOf(library, library.length + 1);
    all[library.length] = game(project);

    project.compile(all).assertClean();

    assertThat(project.run("game.Main")).isEqualTo("Z m m2 a y b x c w d");
  }

  @ParameterizedTest
  @CsvSource({"JAVAC,JAVAC", "JAVAC,ECJ", "ECJ,JAVAC", "ECJ,ECJ"})
  void classFilesGiveTheSameOrder(Compilers first, Compilers second) throws Exception {
    Project library = first.project(folder.resolve("library"));
    library.compile(library(library)).assertClean();
    Project project = second.project(folder.resolve("game")).dependingOn(library.classes());

    project.compile(game(project)).assertClean();

    assertThat(project.run("game.Main")).isEqualTo("Z m m2 a y b x c w d");
  }

  @Test
  void ecjRefusesToGuessAnOrderThatWasNotWrittenDown() throws IOException {
    Project library = new Project(folder.resolve("library")).withOptions("-proc:none");
    library
        .compile(
            library.source(
                "lib/Root.java",
                "public abstract class Root { @Execute public void b() {} @Execute public void a() {} }"))
        .assertClean();
    Project project = new Project(folder.resolve("game")).withEcj().dependingOn(library.classes());

    assertThat(
            project
                .compile(project.source("Leaf.java", "@Processor class Leaf extends lib.Root {}"))
                .only())
        .contains("[PX401] Leaf inherits methods from Root");
  }

  @ParameterizedTest
  @EnumSource
  void overridesTypeArgumentsAndChunkFiltersFollowJava(Compilers compiler) throws Exception {
    Project project = compiler.project(folder);
    Path source =
        project.source(
            "Main.java",
            """
            @Fragment record P(int x) {}
            @Tag interface Frozen {}
            abstract class Stepper<R> {
              @ForEach(none = Frozen.class) abstract void step(R row);
              @ForEach(none = Frozen.class) void again(PRef p) { p.setX(-1); }
              @ForEach(chunkFilter = "isOn") void never(R row) { throw new AssertionError(); }
              boolean isOn() { return true; }
              private void helper(R row) {}
            }
            interface Left { @ForEach default void add(PRef p) { p.setX(p.x() + 100); } }
            interface Right extends Left {}
            @Processor class Leaf extends Stepper<PRef> implements Left, Right {
              @Override void step(PRef p) { p.setX(p.x() + 1); }
              @Override @ForEach void again(PRef p) { p.setX(p.x() * 2); }
              @Override boolean isOn() { return false; }
              @ForEach void helper(PRef p) { p.setX(p.x() + 1000); }
            }
            class StandIn extends Leaf {}
            """
                + Compilers.main(
                    """
                    long free = world.spawn(new P(1));
                    long frozen = world.spawn(new P(1), Frozen.class);
                    world.tick(1);
                    return PLookup.of(world).x(free) + " " + PLookup.of(world).x(frozen);
                    """));

    project.compile(source).assertClean();

    assertThat(project.run("Main")).isEqualTo("1104 1102");
  }

  @ParameterizedTest
  @EnumSource
  void whatCannotRunGetsOneError(Compilers compiler) throws IOException {
    Project project = compiler.project(folder);
    Path library =
        project.source(
            "lib/Lib.java",
            """
            @Tag interface Secret {}
            public class Lib {
              public abstract static class Guarded { @Execute protected void run() {} }
              public abstract static class Local { @Execute void run() {} }
              public abstract static class Picky { @ForEach(all = Secret.class) public void run() {} }
              public abstract static class Open { @Execute public void run(Grid grid) {} }
              @Subsystem public static class Grid {}
            }
            """);
    Path game =
        project.source(
            "game/Game.java",
            """
            import lib.Lib;
            @Processor class A extends Lib.Guarded {}
            @Processor class B extends Lib.Local { void run() {} }
            @Processor class C extends Lib.Picky {}
            @Processor class D extends Lib.Open { public void run(@Write Lib.Grid grid) {} }
            class E extends Lib.Open {}
            abstract class Shy { @Execute private void run() {} }
            @Processor class F extends Shy {}
            interface One { @Execute void run(); }
            interface Two { @ForEach void run(); }
            @Processor class G implements One, Two { public void run() {} }
            @Processor class H { @Execute int run() { return 0; } }
            @Processor class HeldUp extends H {}
            @Subsystem interface I { @Execute void run(); }
            @Processor class Mended extends Lib.Guarded { protected void run() {} }
            """);

    List<String> messages =
        project.compile(library, game).messages().stream()
            .map(message -> message.substring(message.indexOf('['), message.indexOf(". ")))
            .toList();

    assertThat(messages)
        .containsExactly(
            "[PX123] A inherits run() from Lib.Guarded",
            "[PX123] B inherits run() from Lib.Local",
            "[PX102] C inherits run() from Lib.Picky",
            "[PX110] @Write would have no effect, because run() runs as Lib.Open declares it",
            "[PX122] @Execute method Lib.Open.run() would never run for E, which is not a processor",
            "[PX123] F inherits run() from Shy",
            "[PX104] run() is annotated in both One and Two, which may disagree",
            "[PX123] run() returns a value, which nothing would read",
            "[PX122] @Execute method run() would never run for I, which is not a processor");
  }
}
