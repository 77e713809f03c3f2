package dev.phalanx.builds;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.builds.support.Editor;
import dev.phalanx.builds.support.Installation;
import dev.phalanx.builds.support.Installed;
import dev.phalanx.builds.support.Manual;
import dev.phalanx.builds.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A day's edits in Eclipse's language server, which VS Code runs. Each is built incrementally. */
@ExtendWith(Installed.class)
class IdeIT {
  @TempDir Path state;
  private Project project;
  private Editor editor;
  private Path main;

  @Test
  void everyEditShowsWhatACleanBuildWould(Installation phalanx, @TempDir Path folder)
      throws IOException {
    project = new Project(folder, phalanx);
    project.pom(Manual.readme("xml", "<dependencies>"));
    main = project.verbatim("demo/Main", Manual.program());
    try (Editor opened = new Editor(phalanx, folder, state)) {
      editor = opened;
      assertRuns(Manual.PRINTED);
      project.verbatim("demo/Main", Manual.program().replace("0.5f", "1f"));
      assertRuns("Position[x=1.0, y=2.0]");
      assertThat(editor.definitionOf(main, "setX"))
          .isEqualTo("PositionRef.java: public void setX(float value) {");

      addRenameAndDelete();
      makeAndMendACycle();
      breakAndMendAFragment();
      changeWhatOthersDependOn();
      typeHalfOfADeclaration();

      project.source("stray/Idle", "@Processor class Idle { @Execute void run() {} }");
      Path bad = project.source("demo/Bad", "\n@Fragment record Bad<T>(T x) {}");
      assertThat(editor.save()).containsExactly("Bad.java:3 PX103");
      assertThat(editor.open(bad)).containsExactly("Bad.java:3 PX103");
      Files.delete(bad);
      assertThat(editor.save()).containsExactly("Idle.java:2 PX206");
      assertThat(editor.rebuild()).containsExactly("Idle.java:2 PX206");
    }
  }

  private void addRenameAndDelete() throws IOException {
    String wind =
        "@Processor class %s { @ForEach void blow(VelocityRef v) { v.setX(v.x() + 1); } }";
    project.source("demo/Wind", wind.formatted("Wind"));
    assertRuns("Position[x=2.0, y=2.0]");
    // The class first, and then its file.
    Path file = project.source("demo/Wind", wind.formatted("Gale"));
    assertRuns("Position[x=2.0, y=2.0]");
    file = Files.move(file, file.resolveSibling("Gale.java"));
    assertRuns("Position[x=2.0, y=2.0]");
    project.source("demo/Gale", "class Gale {}");
    assertRuns("Position[x=1.0, y=2.0]");
    project.source("demo/Gale", wind.formatted("Gale"));
    assertRuns("Position[x=2.0, y=2.0]");
    Files.delete(file);
    assertRuns("Position[x=1.0, y=2.0]");
  }

  /** The error is in a file that neither edit touches. */
  private void makeAndMendACycle() throws IOException {
    Path first = project.source("demo/A", printer("A", "", ""));
    Path second = project.source("demo/B", printer("B", "(before = A.class)", ""));
    assertRuns("BAPosition[x=1.0, y=2.0]");
    project.source("demo/A", printer("A", "(before = B.class)", ""));
    assertThat(editor.save()).containsExactly("B.java:2 PX201");
    assertThat(editor.rebuild()).containsExactly("B.java:2 PX201");
    project.source("demo/A", printer("A", "", ""));
    assertRuns("BAPosition[x=1.0, y=2.0]");
    Files.delete(first);
    Files.delete(second);
    assertRuns("Position[x=1.0, y=2.0]");
  }

  private void breakAndMendAFragment() throws IOException {
    Path user = project.source("demo/A", printer("A", "", "HeatLookup heat"));
    assertThat(editor.save()).containsExactly("A.java:2 HeatLookup cannot be resolved to a type");
    project.source("demo/Heat", "@Fragment record Heat(int get) {}");
    assertThat(editor.save()).containsExactly("Heat.java:2 PX108");
    project.source("demo/Plain", "class Plain {}");
    assertThat(editor.save()).containsExactly("Heat.java:2 PX108");
    Path heat = project.source("demo/Heat", "@Fragment record Heat(int value) {}");
    assertRuns("APosition[x=1.0, y=2.0]");
    Files.delete(user);
    Files.delete(heat);
    assertRuns("Position[x=1.0, y=2.0]");
  }

  /** Neither the fragment nor the processor names what changes. */
  private void changeWhatOthersDependOn() throws IOException {
    project.source("demo/Vec", "record Vec(int x) {}");
    project.source("demo/Box", "record Box(Vec low) {}");
    project.source("demo/Body", "@Fragment record Body(Box box) {}");
    project.source("demo/Cold", "@Tag interface Cold {}");
    project.source("demo/Warm", "@Query(none = Cold.class) interface Warm { BodyView body(); }");
    project.source("demo/A", printer("A", "", "WarmQuery warm"));
    assertRuns("APosition[x=1.0, y=2.0]");
    project.source("demo/Vec", "record Vec(int x, int y) {}");
    project.source("demo/Plain", "class Plain { int y(BodyView body) { return body.boxLowY(); } }");
    assertRuns("APosition[x=1.0, y=2.0]");
    project.source("demo/Cold", "@Tag(sparse = true) interface Cold {}");
    assertRuns("APosition[x=1.0, y=2.0]");
  }

  /** The IDE draws a file whose hierarchy is broken into every pass of a build. */
  private void typeHalfOfADeclaration() throws IOException {
    Path half = project.source("demo/Half", "@Query interface Half extends Missing {}");
    assertThat(editor.save()).contains("Half.java:2 Missing cannot be resolved to a type");
    project.source("demo/Half", "@Fragment class Half extends Half {}");
    assertThat(editor.save())
        .containsExactly(
            "Half.java:2 Cycle detected: the type Half cannot extend/implement itself or one of its own member types");
    Files.delete(half);
    assertRuns("APosition[x=1.0, y=2.0]");
  }

  private static String printer(String name, String placement, String parameters) {
    return "@Processor%s class %s { @Execute void run(%s) { System.out.print(\"%2$s\"); } }"
        .formatted(placement, name, parameters);
  }

  private void assertRuns(String printed) throws IOException {
    assertThat(editor.save()).isEmpty();
    assertThat(project.run("target/classes", "demo.Main")).isEqualTo(printed);
  }
}
