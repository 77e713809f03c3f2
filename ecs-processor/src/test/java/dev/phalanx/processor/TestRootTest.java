package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Schemas among a project's tests, which are compiled with the main classes on the class path. */
class TestRootTest {
  private static final String PROBE = "@Processor class Probe { @Execute void run() {} }";

  @TempDir Path folder;

  private Project tests(Compilers compiler, String mainPackage) throws IOException {
    Project main = new Project(folder.resolve("main"));
    main.compile(
            main.source("game/Game.java", "@Schema public interface Game {}"),
            main.source(mainPackage + "/Heat.java", "@Fragment public record Heat(int value) {}"),
            main.source(
                mainPackage + "/Warming.java",
                "@Processor public class Warming { @ForEach void run(HeatRef heat) {} }"))
        .assertClean();
    return compiler.project(folder.resolve("tests")).dependingOn(main.classes());
  }

  private static Project.Result compile(Project tests, String where, String schema, String more)
      throws IOException {
    return tests.compile(
        tests.source(where + "/TestGame.java", schema + " interface TestGame {} " + more));
  }

  @ParameterizedTest
  @EnumSource
  void oneInTheMainPackageIsRefused(Compilers compiler) throws IOException {
    assertThat(compile(tests(compiler, "game"), "game", "@Schema", PROBE).only())
        .isEqualTo(
            "TestGame.java:1: error: [PX208] TestGame would leave out game.Heat, which was compiled apart from it. "
                + "To test some of the main code's processors, call only(..) on its own schema's builder. To add to that schema, include it.");
  }

  @ParameterizedTest
  @EnumSource
  void soIsOneAboveTheMainDeclarations(Compilers compiler) throws IOException {
    assertThat(compile(tests(compiler, "game/heat"), "game", "@Schema", PROBE).only())
        .contains("[PX208] TestGame would leave out game.heat.Heat,");
  }

  @Test
  void soIsOneBelowTheMainSchema() throws IOException {
    assertThat(compile(tests(Compilers.JAVAC, "game/heat"), "game/heat", "@Schema", "").only())
        .contains("[PX208] TestGame would leave out game.heat.Heat,");
  }

  @Test
  void soIsOneThatHoldsNothing() throws IOException {
    assertThat(compile(tests(Compilers.JAVAC, "game"), "checks", "@Schema", "").only())
        .contains("[PX208] TestGame holds nothing:");
  }

  @ParameterizedTest
  @EnumSource
  void includingTheMainSchemaMendsIt(Compilers compiler) throws IOException {
    Project tests = tests(compiler, "game");
    compile(tests, "game", "@Schema(include = Game.class)", PROBE).assertClean();
    assertThat(tests.schedule("game/TestGameSchema.java")).containsExactly("Probe", "Warming");
  }

  @Test
  void whatItExcludesIsNotMissed() throws IOException {
    Project tests = tests(Compilers.JAVAC, "game");
    compile(tests, "game", "@Schema(include = Game.class, exclude = Warming.class)", PROBE)
        .assertClean();
    assertThat(tests.schedule("game/TestGameSchema.java")).containsExactly("Probe");
  }

  @Test
  void oneInAPackageOfItsOwnHoldsJustThat() throws IOException {
    Project tests = tests(Compilers.JAVAC, "game");
    compile(tests, "game/checks", "@Schema", PROBE).assertClean();
    assertThat(tests.schedule("game/checks/TestGameSchema.java")).containsExactly("Probe");
  }
}
