package dev.phalanx.watching;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.inspect.ArchetypeInfo;
import dev.phalanx.inspect.GraphInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.MethodInfo;
import dev.phalanx.inspect.ProcessorInfo;
import dev.phalanx.inspect.QueryInfo;
import dev.phalanx.inspect.StepListener;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class InspectorTest {
  private final Auditing auditing = new Auditing();
  private final World world = FarmSchema.builder().threads(1).processor(auditing).build();
  private final Inspector inspector = world.inspect();

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void countsArchetypesAndTheirMemory() {
    long[] crops = world.spawnMany(Template.builder().with(Height.class).build(), 8192);
    world.destroy(world.spawn(Height.class, Water.class));

    assertThat(inspector.archetypes()).hasSize(1);
    ArchetypeInfo only = inspector.archetypes().get(0);
    assertThat(only.types()).containsExactly(Height.class);
    assertThat(List.of(only.count(), only.chunks(), only.capacity()))
        .containsExactly(8192, 2, 8192)
        .inOrder();
    assertThat(only.bytes()).isEqualTo(8192 * (8 + 4));
    assertThat(only.firstEntity()).isEqualTo(crops[0]);
  }

  @Test
  void describesTheSchedule() {
    assertThat(inspector.graphs().stream().map(GraphInfo::name).toList())
        .containsExactly("PRE_PHYSICS", "FRAME_END", "Weeding")
        .inOrder();
    ProcessorInfo growing = processor(Growing.class);
    assertThat(growing.isFused()).isTrue();
    assertThat(growing.waitsFor().get(Raining.class)).contains("Water");
    MethodInfo grow = growing.methods().get(0);
    assertThat(grow.annotation()).isEqualTo(ForEach.class);
    assertThat(grow.reads()).containsExactly(Water.class);
    assertThat(grow.writes()).containsExactly(Height.class);
    assertThat(grow.query().all()).containsExactly(Water.class, Height.class);
    assertThat(processor(Selling.class).methods().get(0).sends()).containsExactly(Sold.class);
    assertThat(processor(Auditing.class).methods().get(0).skipsChunks()).isTrue();
    assertThat(processor(Serving.class).methods()).isEmpty();
  }

  @Test
  void pagesAndSamplesAcrossChunksAndSparseTags() {
    long[] crops = world.spawnMany(Template.builder().with(Height.class).build(), 30_000);
    long[] ripe = IntStream.range(0, 10_000).mapToLong(i -> crops[3 * i]).toArray();
    Arrays.stream(ripe).forEach(crop -> world.add(crop, Ripe.class));
    QueryInfo query = inspector.query(List.of(Ripe.class), List.of(), List.of());

    assertThat(query.count()).isEqualTo(10_000);
    assertThat(query.page(1300, 2000)).isEqualTo(Arrays.copyOfRange(ripe, 1300, 3300));
    assertThat(query.page(9999, Integer.MAX_VALUE)).hasLength(1);
    assertThat(query.page(Integer.MAX_VALUE, 5)).isEmpty();
    assertThat(query.sample(10_000)).isEqualTo(ripe);
    long[] sample = query.sample(500);
    assertThat(sample.length).isIn(com.google.common.collect.Range.closed(480, 500));
    assertThat(Arrays.stream(sample).allMatch(crop -> world.has(crop, Ripe.class))).isTrue();
    assertThat(sample[sample.length - 1]).isGreaterThan(crops[28_000]);
    assertThrows(IllegalArgumentException.class, () -> query.page(-1, 1));
  }

  @Test
  void readingMarksNothingAsChanged() {
    long crop = world.spawn(new Height(2), Soil.class);
    world.tick(1);
    long hash = world.hash();

    assertThat(inspector.valuesOf(crop, Soil.class)).containsExactly("richness", 7);
    assertThat(inspector.valuesOf(crop, Height.class)).containsExactly("metres", 2f);
    assertThrows(RuntimeException.class, () -> inspector.valuesOf(crop, Water.class));
    assertThat(world.hash()).isEqualTo(hash);
    world.tick(1);
    assertThat(auditing.visits).isEqualTo(1);
    world.get(crop, Soil.class);
    world.tick(1);
    assertThat(auditing.visits).isEqualTo(2);
  }

  @Test
  void listenersRunBeforeEachStepUntilCancelled() {
    List<Long> seen = new ArrayList<>();
    StepListener listener = () -> seen.add(world.clock().index());
    inspector.watch(listener);
    world.tick(1);
    world.advance(1);
    world.run(Weeding.class, 1);
    inspector.unwatch(listener);
    world.tick(1);
    assertThat(seen).containsExactly(0L, 1L).inOrder();
  }

  @Test
  void aListenerCannotStartAStep() {
    StepListener listener = () -> world.tick(1);
    inspector.watch(listener);
    assertThat(assertThrows(IllegalStateException.class, () -> world.tick(1)))
        .hasMessageThat()
        .contains("StepListener");
    inspector.unwatch(listener);
    world.tick(1);
    assertThat(world.clock().index()).isEqualTo(1);
  }

  @Test
  void listenersHearOfTheEndOnce() {
    AtomicInteger ends = new AtomicInteger();
    inspector.watch(
        new StepListener() {
          @Override
          public void beforeStep() {}

          @Override
          public void closed() {
            ends.incrementAndGet();
          }
        });
    world.close();
    world.close();
    assertThat(ends.get()).isEqualTo(1);
    assertThrows(IllegalStateException.class, () -> inspector.watch(() -> {}));
  }

  private ProcessorInfo processor(Class<?> type) {
    return inspector.graphs().stream()
        .flatMap(graph -> graph.processors().stream())
        .filter(processor -> processor.javaType() == type)
        .findFirst()
        .orElseThrow();
  }
}
