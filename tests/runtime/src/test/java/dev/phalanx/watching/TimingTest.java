package dev.phalanx.watching;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.Timings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimingTest {
  private final World world = farm();
  private final Inspector inspector = world.inspect();

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void measuresNothingUntilAsked() {
    world.tick(1);
    assertThat(inspector.timings().steps()).isEqualTo(0);
    assertThat(inspector.report()).contains("No timings");
  }

  @Test
  void countsOutputAndNamesSharedPasses() {
    inspector.setTiming(true);
    world.tick(1);
    world.tick(1);
    world.run(Weeding.class, 1);

    Timings timings = inspector.timings();
    assertThat(timings.steps()).isEqualTo(2);
    assertThat(timings.processors().keySet())
        .containsExactly(
            Raining.class, Growing.class, Selling.class, Auditing.class, Weeding.class);
    Timings.Cost growing = timings.processors().get(Growing.class);
    assertThat(growing.fusedWith()).containsExactly(Raining.class);
    assertThat(growing.p50()).isEqualTo(timings.processors().get(Raining.class).p50());
    assertThat(timings.total().p99()).isAtLeast(growing.p99());
    assertThat(timings.processors().get(Selling.class).commands()).isEqualTo(1);
    assertThat(timings.processors().get(Selling.class).signals()).isEqualTo(2);
    assertThat(timings.flushes().commands()).isEqualTo(1);
    assertThat(timings.timeline().stream().map(Timings.Span::processors).toList())
        .containsAtLeast(List.of(Raining.class, Growing.class), List.of(), List.of(Weeding.class))
        .inOrder();
    assertThat(inspector.report()).containsMatch("5,000 +2 .*Height, Water");
    assertThat(inspector.report()).contains("Growing (one pass with Raining)");
    assertThat(inspector.report()).containsMatch("1.0 +2.0  Selling");
  }

  @Test
  void keepsTheLatestStepsAndChangesNoResult() {
    inspector.setTiming(true);
    world.tick(1);
    world.run(Weeding.class, 1);
    try (World untimed = farm()) {
      untimed.tick(1);
      for (int i = 0; i < 300; i++) {
        world.tick(1);
        untimed.tick(1);
      }
      assertThat(world.hash()).isEqualTo(untimed.hash());
    }
    assertThat(inspector.timings().steps()).isEqualTo(256);
    assertThat(inspector.timings().processors()).doesNotContainKey(Weeding.class);

    inspector.setTiming(false);
    world.tick(1);
    inspector.setTiming(true);
    world.tick(1);
    assertThat(inspector.timings().steps()).isEqualTo(1);
  }

  @Test
  void flightRecorderGetsEventsWithTimingOff(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("farm.jfr");
    world.tick(1);
    try (Recording recording = new Recording()) {
      recording.start();
      world.tick(1);
      world.run(Weeding.class, 1);
      recording.stop();
      world.tick(1);
      recording.dump(file);
    }

    List<RecordedEvent> events = RecordingFile.readAllEvents(file);
    assertThat(values(events, "Tick", "call")).containsExactly("tick", "run");
    assertThat(values(events, "Tick", "step")).containsExactly(2L, 2L);
    assertThat(values(events, "Flush", "commands")).containsExactly(1);
    assertThat(values(events, "Processor", "processor"))
        .containsAtLeast(
            Raining.class.getName() + " + " + Growing.class.getName(), Weeding.class.getName());
    assertThat(inspector.timings().steps()).isEqualTo(0);
  }

  @Test
  void ticksWithoutTheFlightRecorderModule() throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--limit-modules=java.base",
                "-cp",
                System.getProperty("java.class.path"),
                Bare.class.getName())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("whole step");
    assertThat(process.waitFor()).isEqualTo(0);
  }

  static final class Bare {
    public static void main(String[] args) {
      try (World world = FarmSchema.builder().build()) {
        world.inspect().setTiming(true);
        world.tick(1);
        System.out.println(world.inspect().report());
      }
    }
  }

  private static List<Object> values(List<RecordedEvent> events, String type, String field) {
    return events.stream()
        .filter(event -> event.getEventType().getName().equals("dev.phalanx." + type))
        .map(event -> event.<Object>getValue(field))
        .toList();
  }

  private static World farm() {
    World world = FarmSchema.builder().threads(2).build();
    world.spawnMany(Template.builder().with(Height.class).with(Water.class).build(), 5000);
    return world;
  }
}
