package dev.phalanx.tests.history;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.phalanx.History;
import dev.phalanx.Snapshot;
import dev.phalanx.Template;
import dev.phalanx.Timeline;
import dev.phalanx.World;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.StepListener;
import dev.phalanx.inspect.StepTracer;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
  private static final long PLENTY = 1L << 28;

  private final World world = farm(1, 100);
  private final long first = world.inspect().archetypes().get(0).firstEntity();
  private final FieldInfo x = field(Place.class, 0);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void valuesAndWritersAreThoseThatReadingEverythingFinds() {
    History history = world.keepHistory(PLENTY);
    Ledger ledger = new Ledger(world);
    world.inspect().watch(ledger);
    Random random = new Random(1);
    for (int step = 0; step < 17; step++) {
      world.tick(1);
      long[] all = world.inspect().query(List.of(Place.class), List.of(), List.of()).page(0, 1000);
      long animal = all[random.nextInt(all.length)];
      Place place = world.get(animal, Place.class);
      world.set(animal, new Place(place.x(), place.y(), step + 1));
    }
    assertThat(history.steps()).isEqualTo(LongStream.range(0, 17).toArray());
    Set<Optional<Class<?>>> processors = new HashSet<>();
    for (long step : history.steps()) {
      assertThat(history.worldAt(step).clock().index()).isEqualTo(step);
      assertThat(ledger.read(history.worldAt(step))).isEqualTo(ledger.values.get(step));
      ledger
          .values
          .get(step)
          .forEach(
              (cell, value) -> {
                Optional<History.Write> write =
                    history.lastWrite(cell.entity(), cell.field(), step);
                assertWithMessage("%s at %s", cell, step)
                    .that(
                        write
                            .map(found -> new Ledger.Writer(found.step(), found.processor()))
                            .orElse(null))
                    .isEqualTo(ledger.writers.get(step).get(cell));
                write.ifPresent(found -> processors.add(Optional.ofNullable(found.processor())));
                if (step % 8 == 0) {
                  assertThat("" + history.valuesOf(cell.entity(), cell.field()).get(step))
                      .isEqualTo(value);
                }
              });
    }
    assertThat(processors).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void keepingAndLookingChangeNothing(int threads) {
    try (World kept = farm(threads, 5000);
        World plain = farm(threads, 5000)) {
      History history = kept.keepHistory(PLENTY);
      for (int step = 0; step < 12; step++) {
        kept.tick(1);
        plain.tick(1);
        World past = history.worldAt(step);
        long barn = past.inspect().query(List.of(Barn.class), List.of(), List.of()).page(0, 1)[0];
        past.get(barn, Weather.class).wind = -1;
        past.destroy(barn);
        assertThat(kept.hash()).isEqualTo(plain.hash());
      }
    }
  }

  @Test
  void itStaysInItsBudgetWithRecentStepsDenseAndOldOnesThin() {
    long budget = 1_500_000;
    History history = world.keepHistory(budget);
    world.setEnabled(Breeding.class, false);
    for (int step = 0; step < 1500; step++) {
      world.tick(1);
      assertThat(history.bytes()).isAtMost(budget);
    }
    long[] steps = history.steps();
    assertThat(history.failure()).isEmpty();
    assertThat(history.bytes()).isAtLeast(budget * 3 / 4);
    assertThat(steps[0]).isGreaterThan(0L);
    assertThat(steps[1] - steps[0]).isGreaterThan(8L);
    assertThat(Arrays.copyOfRange(steps, steps.length - 2, steps.length))
        .isEqualTo(new long[] {1498, 1499});
    assertThat(history.valuesOf(first, x).get(steps[1]))
        .isEqualTo(history.worldAt(steps[1]).get(first, Place.class).x());
    assertRefused(() -> history.worldAt(0), "Step 0 is not kept");
  }

  @Test
  void aBudgetThatIsTooSmallEndsItAndNotTheGame() {
    History history = world.keepHistory(1000);
    world.tick(1);
    assertThat(history.failure().orElseThrow()).contains("the budget is 1,000");
    assertThat(history.steps()).isEmpty();
    assertThat(history.bytes()).isEqualTo(0);
    assertRefused(() -> world.keepHistory(0), "above zero");
  }

  @Test
  void aWorldThatIsFarTooLargeIsRefusedBeforeItIsCopied() {
    world.spawnMany(Template.builder().with(Place.class).build(), 200_000);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    History history = world.keepHistory(1 << 20);
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4L << 20);
    assertThat(history.failure()).isPresent();
  }

  @Test
  void runsByHandWithNoStepBetweenAreBlamedAndStayInTheBudget() {
    long budget = 200_000;
    History history = world.keepHistory(budget);
    for (int run = 0; run < 3000; run++) {
      world.run(Herding.class, 1);
      assertThat(history.bytes()).isAtMost(budget);
    }
    assertThat(history.lastWrite(first, field(Place.class, 1), Long.MAX_VALUE))
        .hasValue(new History.Write(1, Herding.class, false));
  }

  @Test
  void itWorksWhereASnapshotIsRefused() {
    long tool = world.spawn(new Tool(new Object(), 7), new Secret(3));
    History history = world.keepHistory(PLENTY);

    long last = world.spawn(new Place(5, 0, 0));
    world.commands().set(tool, new Tool(new Object(), 8));
    world.tick(1);
    assertThat(history.keeps(field(Tool.class, 0))).isFalse();
    assertThat(history.keeps(field(Barn.class, 3))).isFalse();
    assertThat(history.worldAt(0).get(tool, Tool.class).wear()).isEqualTo(7);
    assertThat(history.worldAt(0).get(last, Place.class).x()).isEqualTo(5f);
    assertThat(history.lastWrite(tool, field(Tool.class, 1), Long.MAX_VALUE))
        .hasValue(new History.Write(1, null, false));
    assertRefused(() -> history.valuesOf(tool, field(Tool.class, 0)), "needs a codec");
  }

  @Test
  void aRestoreStartsItAfreshAndARollbackTakesBackOnlyItsSteps() {
    world.setEnabled(Breeding.class, false);
    History history = world.keepHistory(PLENTY);
    Timeline timeline = world.openTimeline();
    ticks(3);
    Snapshot third = timeline.save(null);
    Optional<History.Write> byThird = history.lastWrite(first, x, Long.MAX_VALUE);
    ticks(5);
    timeline.rollBack(
        3,
        third,
        () -> {
          world.setEnabled(Drifting.class, false);
          world.setEnabled(Grazing.class, false);
          ticks(2);
        });
    assertThat(history.steps()).isEqualTo(new long[] {0, 1, 2, 3, 4});
    assertThat(history.lastWrite(first, x, Long.MAX_VALUE)).hasValue(byThird.orElseThrow());
    world.restore(third);
    ticks(1);
    assertThat(history.steps()).isEqualTo(new long[] {3});
  }

  @Test
  void aTracerHearsOfEachProcessorThatRunsAndMayOnlyRead() {
    List<String> heard = new ArrayList<>();
    StepTracer tracer =
        new StepTracer() {
          @Override
          public void before(Class<?> processor) {
            heard.add(processor == null ? "flush" : processor.getSimpleName());
          }

          @Override
          public void after(Class<?> processor) {
            heard.add("" + world.count(Secret.class));
            assertRefused(() -> world.spawn(), "from a StepTracer");
            assertRefused(() -> world.setEnabled(Tending.class, false), "from a StepTracer");
          }
        };
    StepListener listener =
        new StepListener() {
          @Override
          public void beforeStep() {}

          @Override
          public StepTracer tracer() {
            return tracer;
          }
        };
    world.inspect().watch(listener);
    world.setEnabled(Grazing.class, false);
    ticks(1);
    world.inspect().unwatch(listener);
    ticks(1);
    assertThat(heard)
        .containsExactly("Drifting", "0", "Breeding", "0", "flush", "0", "Tending", "0")
        .inOrder();
  }

  @Test
  void aProcessorThatIsOffIsNotTimedEvenIfItIsFused() {
    world.inspect().setTiming(true);
    ticks(2);
    world.setEnabled(Drifting.class, false);
    world.setEnabled(Tending.class, false);
    ticks(3);
    Map<Class<?>, Integer> steps = new HashMap<>();
    world
        .inspect()
        .timings()
        .processors()
        .forEach((processor, cost) -> steps.put(processor, cost.steps()));
    assertThat(steps)
        .containsExactly(Drifting.class, 2, Grazing.class, 5, Breeding.class, 5, Tending.class, 2);
  }

  private void ticks(int count) {
    for (int i = 0; i < count; i++) {
      world.tick(1);
    }
  }

  private FieldInfo field(Class<?> type, int index) {
    return world.inspect().type(type).fields().get(index);
  }

  private static void assertRefused(Executable call, String words) {
    assertThat(assertThrows(RuntimeException.class, call)).hasMessageThat().contains(words);
  }

  private static World farm(int threads, int animals) {
    World world = FarmSchema.builder().threads(threads).build();
    for (int i = 0; i < animals; i++) {
      if (i % 4 == 0) {
        world.spawn(new Place(i, 0, 0), Barn.class, Weather.class);
      } else {
        world.spawn(new Place(i, 0, 0), new Herd(-i % 3), Field.class);
      }
    }
    return world;
  }
}
