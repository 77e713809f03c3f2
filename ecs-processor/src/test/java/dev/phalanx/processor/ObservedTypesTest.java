package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Observers that list several types. */
class ObservedTypesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void anObserverRunsOnceForEachType(Compilers compiler) throws Exception {
    Project project = compiler.project(folder);
    Path source =
        project.source(
            "Main.java",
            """
            @Fragment record A(int n) {}
            @Tag(sparse = true) interface B {}
            @Tag interface C {}
            @Subsystem class Log { String text = ""; }
            @Processor class Watch {
              @OnAdd({A.class, B.class, A.class}) void gained(@Write Log log) { log.text += "+"; }
              @Execute void tick(@Write Log log) { log.text += "t"; }
              @OnRemove({A.class, B.class}) void lost(@Write Log log) { log.text += "-"; }
              @OnAdd(C.class) void single(@Write Log log) { log.text += "c"; }
            }
            """
                + Compilers.main(
                    """
                    Log log = world.subsystem(Log.class);
                    long e = world.spawn(new A(1), B.class);
                    log.text += " ";
                    world.remove(e, B.class);
                    world.add(e, C.class);
                    world.add(e, B.class);
                    world.tick(1);
                    world.restore(world.snapshot());
                    world.destroy(e);
                    return log.text;
                    """));

    project.compile(source).assertClean();

    assertThat(project.run("Main")).isEqualTo("++ -c+t--");
  }

  @ParameterizedTest
  @EnumSource
  void anEmptyListIsAnError(Compilers compiler) throws IOException {
    Project project = compiler.project(folder);
    Path source =
        project.source("Watch.java", "@Processor class Watch { @OnAdd({}) void on() {} }");

    assertThat(project.compile(source).only())
        .contains("[PX127] @OnAdd method on() observes nothing");
  }
}
