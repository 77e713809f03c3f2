package dev.phalanx.tests.parallel.graphs;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.World;
import dev.phalanx.tests.storage.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded random graphs of processors, compiled for real. Pass {@code -Dgraphs=40} to try more. */
class RandomGraphsTest {
  private static final int GRAPHS = Integer.getInteger("graphs", 4);
  private static final int PROCESSORS = 22;
  private static final int ENTITIES = 300;
  private static final int MIN_TICKS = 7;
  private static final int MAX_TICKS = 500;

  @TempDir static Path folder;
  private static List<GraphProgram> programs;

  @BeforeAll
  static void compile() throws IOException, ReflectiveOperationException {
    List<String> sources =
        IntStream.range(0, GRAPHS)
            .mapToObj(seed -> GraphSource.of(graph(seed), isLayered(seed)))
            .toList();
    programs = Programs.compile(folder, sources, GraphProgram.class);
  }

  static Stream<Arguments> runs() {
    return IntStream.range(0, GRAPHS)
        .boxed()
        .flatMap(seed -> Stream.of(1, 2, 8).map(threads -> Arguments.of(seed, threads)));
  }

  @ParameterizedTest(name = "seed {0} on {1} threads")
  @MethodSource("runs")
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void conflictsNeverMeetAndValuesAreThoseOfASerialRun(int seed, int threads) {
    GraphProgram program = programs.get(seed);
    Monitor monitor = new Monitor(graph(seed));
    SerialRun expected = new SerialRun(new Random(seed), ENTITIES);
    try (World world = program.builder(monitor).threads(threads).build()) {
      long[] entities =
          IntStream.range(0, ENTITIES).mapToLong(i -> spawn(world, program, expected, i)).toArray();
      for (int i = 0; i < ENTITIES; i++) {
        monitor.add(entities[i], expected.has[i]);
      }
      assertThat(monitor.list())
          .containsExactlyElementsIn(graph(seed).stream().filter(p -> !p.serverOnly()).toList());
      for (int tick = 0;
          tick < MIN_TICKS || (threads > 1 && monitor.overlaps() == 0 && tick < MAX_TICKS);
          tick++) {
        monitor.beginTick();
        world.tick(0);
        expected.tick(monitor.list());
      }
      assertThat(monitor.faults()).isEmpty();
      assertWithMessage("processors overlapped")
          .that(monitor.overlaps() > 0)
          .isEqualTo(threads > 1);
      for (int i = 0; i < ENTITIES; i++) {
        assertWithMessage("entity %s", i)
            .that(partsOf(world, program, entities[i]))
            .isEqualTo(partsOf(expected, program, i));
      }
      assertWhole(world);
    }
  }

  private static boolean isLayered(int seed) {
    return seed % 2 == 0;
  }

  private static List<Blueprint> graph(int seed) {
    return Blueprint.randomGraph(new Random(seed), PROCESSORS, isLayered(seed));
  }

  private static long spawn(World world, GraphProgram program, SerialRun run, int entity) {
    return world.spawn(partsOf(run, program, entity).toArray());
  }

  private static List<Object> partsOf(SerialRun run, GraphProgram program, int entity) {
    return Stream.<Object>concat(
            IntStream.range(0, Blueprint.FRAGMENTS)
                .filter(f -> run.has[entity][f])
                .mapToObj(f -> program.fragment(f, run.values[entity][f])),
            IntStream.range(0, Blueprint.TAGS)
                .filter(tag -> run.tags[entity][tag])
                .mapToObj(program::tagType))
        .toList();
  }

  private static List<Object> partsOf(World world, GraphProgram program, long entity) {
    return Stream.<Object>concat(
            IntStream.range(0, Blueprint.FRAGMENTS)
                .mapToObj(program::fragmentType)
                .filter(type -> world.has(entity, type))
                .map(type -> world.get(entity, type)),
            IntStream.range(0, Blueprint.TAGS)
                .mapToObj(program::tagType)
                .filter(type -> world.has(entity, type)))
        .toList();
  }
}
