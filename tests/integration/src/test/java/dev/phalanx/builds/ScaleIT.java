package dev.phalanx.builds;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.builds.support.Installation;
import dev.phalanx.builds.support.Installed;
import dev.phalanx.builds.support.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Installed.class)
class ScaleIT {
  @Test
  void aThousandFragmentsAndFiveHundredProcessorsCompileAndRun(
      Installation phalanx, @TempDir Path folder) throws IOException {
    Project small = chain(new Project(folder.resolve("small"), phalanx), 50);
    Project large = chain(new Project(folder.resolve("large"), phalanx), 500);

    small.javac(small.sources()).succeeded();
    large.javac(large.sources()).succeeded();

    assertThat(large.run("out", "big.Main")).isEqualTo("500");
    // Ten times the game gives ten times the code, and a little more for its longer names.
    assertThat(generatedBytes(large)).isAtMost(generatedBytes(small) * 11);
  }

  /** Writes twice as many fragments as processors. Each adds one to what the last one wrote. */
  private static Project chain(Project project, int processors) throws IOException {
    for (int n = 0; n < 2 * processors; n++) {
      project.source("big/F" + n, "@Fragment record F" + n + "(int n) {}");
    }
    for (int n = 0; n < processors; n++) {
      project.source(
          "big/P" + n,
          "@Processor class P"
              + n
              + " { @ForEach void add(F"
              + n
              + "View from, F"
              + (n + 1)
              + "Ref to) { to.setN(from.n() + 1); } }");
    }
    project.source(
        "big/Main",
        """
        @Schema interface Game {}
        class Main {
          public static void main(String[] args) throws Exception {
            Object[] everything = new Object[2 * #];
            for (int n = 0; n < everything.length; n++) {
              everything[n] = Class.forName("big.F" + n);
            }
            try (World world = GameSchema.builder().build()) {
              long entity = world.spawn(everything);
              world.tick(1);
              System.out.println(world.get(entity, F#.class).n());
            }
          }
        }
        """
            .replace("#", String.valueOf(processors)));
    return project;
  }

  private static long generatedBytes(Project project) throws IOException {
    return Project.files(project.path("generated")).stream()
        .mapToLong(file -> file.toFile().length())
        .sum();
  }
}
