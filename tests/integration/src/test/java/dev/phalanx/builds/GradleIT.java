package dev.phalanx.builds;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.builds.support.Checkout;
import dev.phalanx.builds.support.Command;
import dev.phalanx.builds.support.Edits;
import dev.phalanx.builds.support.Installation;
import dev.phalanx.builds.support.Installed;
import dev.phalanx.builds.support.Manual;
import dev.phalanx.builds.support.Programs;
import dev.phalanx.builds.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Installed.class)
class GradleIT {
  private static final String CLASSES = "build/classes/java/main";

  /** A home of its own keeps the test's daemon apart from the user's. */
  @TempDir Path gradleHome;

  private Installation phalanx;
  private Project project;

  @Test
  void everyEditIsIncrementalAndGivesTheRightSchedule(Installation installed, @TempDir Path folder)
      throws IOException {
    phalanx = installed;
    project = new Project(folder, phalanx);
    project.write("settings.gradle", "rootProject.name = 'game'\n");
    project.write(
        "build.gradle",
        Manual.gettingStarted("groovy", "annotationProcessor")
            + "compileJava.options.compilerArgs << '-Xlint:all,-auxiliaryclass'\n");
    project.write(
        "gradle.properties",
        "org.gradle.jvmargs=-XX:TieredStopAtLevel=1\norg.gradle.daemon.idletimeout=120000\n");
    project.verbatim("demo/Game", Checkout.everything());
    project.source(
        "stray/Quiet",
"""
@SuppressWarnings({"PX206", "PX304"})
@Processor class Quiet {
  int total;
  @ForEach(parallel = true) void run(game.HeatView heat) {}
}
""");
    Edits edits = new Edits(project);
    try {
      project.source("stray/Loud", "@Processor class Loud { @Execute void run() {} }");
      String first = compile();
      assertThat(first).contains("Full recompilation is required");
      assertThat(first).contains("[PX206] Processor Loud");
      assertThat(first).doesNotContainMatch("Processor Quiet|PX304");
      assertThat(project.run(CLASSES, Edits.MAIN)).isEqualTo("BA");
      edits.editB();
      assertThat(recompileAndRun()).isEqualTo("AB");
      edits.addC();
      assertThat(recompileAndRun()).isEqualTo("ABC");
      edits.deleteB();
      assertThat(recompileAndRun()).isEqualTo("AC");
    } finally {
      gradle("--stop").run();
    }
  }

  private String recompileAndRun() throws IOException {
    Path bystander = project.path(CLASSES + "/game/Bystander.class");
    FileTime compiled = Files.getLastModifiedTime(bystander);

    String log = compile();

    assertThat(log).containsMatch("Incremental compilation of \\d+ classes completed");
    assertThat(log).doesNotContain("Full recompilation");
    assertThat(log).doesNotContain("warning:");
    assertThat(Files.getLastModifiedTime(bystander)).isEqualTo(compiled);
    // Gradle passes unchanged declarations as class files, which must give the same code.
    assertThat(
            Project.contents(
                project.path("build/generated/sources/annotationProcessor/java/main/demo")))
        .containsExactlyEntriesIn(Checkout.generatedForEverything());
    return project.run(CLASSES, Edits.MAIN);
  }

  private String compile() throws IOException {
    return gradle("compileJava")
        .with("--info", "--offline", "-Dmaven.repo.local=" + phalanx.repository())
        .run()
        .succeeded();
  }

  private Command gradle(String task) {
    return new Command(project.path("."), Programs.find("gradle"), "-g", gradleHome, task);
  }
}
