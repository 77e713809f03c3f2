package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiling only some of the sources gives the schedule of a clean build, or fails. */
class RecompileTest {
  private static final String SCHEMA = "demo/GameSchema.java";

  private Project project;
  private Path schema;

  @BeforeEach
  void buildEverything(@TempDir Path folder) throws IOException {
    project = new Project(folder);
    schema = project.source("demo/Game.java", "@Schema public interface Game {}");
    project
        .compile(
            schema,
            project.source("demo/Heat.java", "@Fragment public record Heat(int value) {}"),
            project.source("demo/Cold.java", "@Tag public interface Cold {}"),
            processor("A", "@ForEach(none = Cold.class) void run(HeatView heat) {}"),
            processor("B", "@ForEach void run(HeatRef heat) {}"))
        .assertClean();
    assertThat(project.schedule(SCHEMA)).containsExactly("B", "A").inOrder();
  }

  private Path processor(String name, String method) throws IOException {
    return project.source(
        "demo/sub/" + name + ".java",
        "import demo.*; @Processor class " + name + " { " + method + " }");
  }

  @Test
  void theSchemaAloneKeepsItsMembers() throws IOException {
    SortedMap<String, String> before = project.generatedFiles();
    project.compile(schema).assertClean();
    assertThat(project.generatedFiles()).containsExactlyEntriesIn(before);
  }

  @Test
  void anEditedProcessorReordersTheSchema() throws IOException {
    project.compile(processor("B", "@Execute void run() {}")).assertClean();
    assertThat(project.schedule(SCHEMA)).containsExactly("A", "B").inOrder();
  }

  @Test
  void anAddedProcessorJoinsTheSchema() throws IOException {
    project.compile(processor("C", "@Execute void run() {}")).assertClean();
    assertThat(project.schedule(SCHEMA)).containsExactly("B", "A", "C").inOrder();
  }

  @Test
  void aDeletedProcessorLeavesTheSchemaAndTheIndex() throws IOException {
    Files.delete(project.classes().resolve("demo/sub/B.class"));
    project.compile(schema).assertClean();
    assertThat(project.schedule(SCHEMA)).containsExactly("A");
    assertThat(Files.readAllLines(project.classes().resolve(Index.PATH)))
        .containsExactly(
            "demo/Cold 0 demo/Cold.java",
            "demo/Game 0 demo/Game.java",
            "demo/Heat 0 demo/Heat.java",
            "demo.sub/A 0 demo/sub/A.java")
        .inOrder();
  }

  @Test
  void aClassThatOutlivesItsSourceFailsUntilItIsDeleted() throws IOException {
    Files.delete(schema.resolveSibling("sub/B.java"));
    Path bystander = project.source("demo/Plain.java", "class Plain {}");

    for (Path source : List.of(schema, bystander)) {
      assertThat(project.compile(source).only())
          .contains(
              "[PX402] demo.sub.B is in the class output, but its source demo/sub/B.java is gone.");
    }
    Files.delete(project.classes().resolve("demo/sub/B.class"));
    project.compile(schema).assertClean();
    assertThat(project.schedule(SCHEMA)).containsExactly("A");
  }

  @Test
  void aProcessorCutFromASharedFileLeavesTheSchema() throws IOException {
    String kept = "class Both {}";
    project
        .compile(
            project.source(
                "demo/Both.java", kept + "@Processor class C { @Execute void run() {} }"))
        .assertClean();
    assertThat(project.schedule(SCHEMA)).contains("C");

    project.compile(project.source("demo/Both.java", kept)).assertClean();

    assertThat(project.schedule(SCHEMA)).containsExactly("B", "A").inOrder();
  }

  @Test
  void sourcesInAnotherRootAreNotTakenForDeleted(@TempDir Path otherRoot) throws IOException {
    Path moved = Files.move(processor("C", "@Execute void run() {}"), otherRoot.resolve("C.java"));
    project.compile(moved).assertClean();
    project.compile(schema).assertClean();

    assertThat(project.schedule(SCHEMA)).containsExactly("B", "A", "C").inOrder();
    assertThat(Files.readAllLines(project.classes().resolve(Index.PATH)))
        .contains("demo.sub/C 1 C.java");
  }

  @Test
  void aClassThatLosesItsAnnotationsLeavesTheSchema() throws IOException {
    project.compile(project.source("demo/sub/B.java", "class B {}")).assertClean();
    assertThat(project.schedule(SCHEMA)).containsExactly("A");
  }

  @Test
  void aMethodAddedToABaseClassRuns() throws IOException {
    String base = "abstract class Base { @Execute void first() {} %s }";
    project
        .compile(
            project.source("demo/Base.java", base.formatted("")),
            project.source("demo/C.java", "@Processor class C extends Base {}"))
        .assertClean();

    project
        .compile(project.source("demo/Base.java", base.formatted("@Execute void second() {}")))
        .assertClean();

    assertThat(project.generatedFiles().get("demo/C_Descriptor.java"))
        .contains("processor.second()");
  }

  @Test
  void aFieldAddedToANestedRecordIsStored() throws IOException {
    project
        .compile(
            project.source("demo/Vec.java", "record Vec(int x) {}"),
            project.source(
                "demo/Body.java", "record Box(Vec low) {} @Fragment record Body(Box box) {}"))
        .assertClean();

    project.compile(project.source("demo/Vec.java", "record Vec(int x, int y) {}")).assertClean();

    assertThat(project.generatedFiles().get("demo/BodyView.java")).contains("boxLowY()");
  }

  @Test
  void aFieldAddedDeepInAnInlineClassIsStoredThoughTheClassIsAlsoHeldWhole() throws IOException {
    project
        .compile(
            project.source("demo/Vec.java", "class Vec { int x; }"),
            project.source("demo/Box.java", "class Box { final Vec low = new Vec(); }"),
            project.source("demo/Body.java", "@Fragment class Body { Box held; @Inline Box box; }"))
        .assertClean();

    project.compile(project.source("demo/Vec.java", "class Vec { int x, y; }")).assertClean();

    assertThat(project.generatedFiles().get("demo/BodyView.java")).contains("boxLowY()");
  }

  @Test
  void aSetterAddedToAnInterfaceTakesItFromTheView() throws IOException {
    String living = "interface Living { int hp(); %s }";
    project
        .compile(
            project.source("demo/Living.java", living.formatted("")),
            project.source(
                "demo/Life.java", "@Fragment(accessors = Living.class) record Life(int hp) {}"))
        .assertClean();

    project
        .compile(project.source("demo/Living.java", living.formatted("void setHp(int hp);")))
        .assertClean();

    assertThat(project.generatedFiles().get("demo/LifeView.java")).doesNotContain("Living");
    assertThat(project.generatedFiles().get("demo/LifeRef.java")).contains("implements Living");
  }

  @Test
  void aProcessorCompiledAgainstAnotherKindOfTagFails() throws IOException {
    Path sparse = project.source("demo/Cold.java", "@Tag(sparse = true) public interface Cold {}");
    assertThat(project.compile(sparse).only())
        .contains("error: [PX402] demo.sub.A was compiled against an earlier demo.Cold.");
  }

  @Test
  void aProcessorCompiledAgainstAFragmentThatWasDenseFails() throws IOException {
    Path sparse =
        project.source(
            "demo/Heat.java", "@Fragment(sparse = true) public record Heat(int value) {}");
    assertThat(project.compile(sparse).messages().get(0))
        .contains("error: [PX402] demo.sub.A was compiled against an earlier demo.Heat.");
  }

  @Test
  void aProcessorCompiledAgainstAnIndexThatHasGoneFails() throws IOException {
    String mark = "@Fragment public record Mark(%s int value) {}";
    project
        .compile(
            project.source("demo/Mark.java", mark.formatted("@Indexed")),
            processor("C", "@Execute void run(MarkIndex marks) {}"))
        .assertClean();
    assertThat(project.compile(project.source("demo/Mark.java", mark.formatted(""))).only())
        .contains("error: [PX402] demo.sub.C was compiled against an earlier demo.Mark.");
  }

  @Test
  void membersThatTheCompilerCannotSeeFail() throws IOException {
    assertThat(project.withoutOutputOnClassPath().compile(schema).only())
        .contains("error: [PX402] demo.Cold is in the class output");
  }

  @Test
  void declarationsPassedAsClassesGiveTheSameSource() throws IOException {
    SortedMap<String, String> before = project.generatedFiles();
    Files.delete(project.generated().resolve("demo/HeatView.java"));
    Files.delete(project.generated().resolve("demo/sub/A_Descriptor.java"));
    project.reprocessing("demo.Heat", "demo.sub.A").compile(schema).assertClean();
    assertThat(project.generatedFiles()).containsExactlyEntriesIn(before);
  }
}
