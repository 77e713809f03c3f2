package dev.phalanx.tests.stale;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Template;
import dev.phalanx.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StaleAccessorsTest {
  private static final String WHY = "was kept after the call that received it";

  private final World world = GameSchema.builder().threads(2).build();
  private final Kept kept = world.subsystem(Kept.class);
  private final UnitsQuery units = UnitsQuery.of(world);

  @AfterEach
  void close() {
    world.close();
  }

  private long spawn(int health) {
    return world.spawn(new Unit(health, Mood.CALM, new Point(0)));
  }

  /** Makes a chunk with no optional type, and one with them all. */
  private void populate() {
    world.setParent(spawn(1), spawn(2));
    world.spawn(Unit.class, Accessor.class, ChunkAccessor.class, Cursors.class, new Side(1));
  }

  private static Throwable rootOf(Throwable failure) {
    return failure.getCause() == null ? failure : rootOf(failure.getCause());
  }

  private static void assertStale(Executable use) {
    assertThat(assertThrows(IllegalStateException.class, use)).hasMessageThat().contains(WHY);
  }

  /** Whether the calls return or throw, all that they kept is refused and changes nothing. */
  private void assertRefusedAfter(Runnable calls) {
    for (boolean fails : new boolean[] {false, true}) {
      kept.uses.clear();
      kept.fails = fails;
      if (fails) {
        assertThat(rootOf(assertThrows(RuntimeException.class, calls::run)))
            .isInstanceOf(ArithmeticException.class);
      } else {
        calls.run();
      }
      assertThat(kept.uses).isNotEmpty();
      units.forEach(row -> row.unit().setHealth(5));
      kept.uses.forEach(use -> assertStale(use::run));
      units.forEach(row -> assertThat(row.unit().health()).isEqualTo(5));
    }
  }

  @ParameterizedTest
  @ValueSource(
      classes = {Rows.class, Optionals.class, Parents.class, Chunks.class, Filtering.class})
  void whatAProcessorKeptIsRefused(Class<?> processor) {
    populate();
    assertRefusedAfter(() -> world.run(processor, 0));
  }

  @Test
  void whatAReceiverKeptIsRefused() {
    populate();
    assertRefusedAfter(
        () -> {
          world.signals(Alarm.class).broadcast(new Alarm());
          world.run(Receiver.class, 0);
        });
  }

  @Test
  void whatAnObserverKeptIsRefused() {
    assertRefusedAfter(
        () -> {
          long entity = spawn(1);
          world.add(entity, Wounded.class);
          world.remove(entity, Wounded.class);
        });
  }

  @Test
  void aQuerysRowsAndTheirViewsAreRefused() {
    populate();
    assertRefusedAfter(
        () ->
            units.forEach(
                row -> {
                  UnitRef unit = row.unit();
                  AccessorView extra = row.extra();
                  kept.keep(
                      row::entity,
                      row::unit,
                      row::extra,
                      row::side,
                      () -> row.seek(1),
                      () -> unit.setHealth(9),
                      extra == null ? unit::get : extra::row);
                }));
  }

  @Test
  void aQuerysChunksAndTheirColumnsAreRefused() {
    populate();
    assertRefusedAfter(
        () ->
            units.forEachChunk(
                chunk -> {
                  AccessorColumns extras = chunk.extra();
                  kept.keep(
                      chunk::size,
                      () -> chunk.entity(0),
                      chunk::chunk,
                      chunk::side,
                      chunk.chunk()::size,
                      chunk.unit()::healthArray,
                      extras == null ? chunk::unit : () -> extras.row(0));
                }));
  }

  @Test
  void aViewInADeferredCommandFailsTheRunAndSaysWhatToKeep() {
    populate();
    Throwable failure =
        rootOf(assertThrows(RuntimeException.class, () -> world.run(Deferring.class, 0)));
    assertThat(failure).isInstanceOf(IllegalStateException.class);
    assertThat(failure).hasMessageThat().startsWith("This UnitView " + WHY);
    assertThat(failure)
        .hasMessageThat()
        .endsWith("Keep the copy that get() returns, or the entity's handle, instead.");
  }

  @Test
  void anInnerLoopEndsItsOwnRowsAndNotTheOuterOne() {
    List.of(1, 2, 3).forEach(this::spawn);
    List<Integer> pairs = new ArrayList<>();
    units.forEach(
        outer -> {
          List<UnitsQuery.Row> inners = new ArrayList<>();
          units.forEach(
              inner -> {
                inners.add(inner);
                pairs.add(outer.unit().health() * 10 + inner.unit().health());
              });
          inners.forEach(inner -> assertStale(inner::entity));
          pairs.add(outer.unit().health());
        });
    assertThat(pairs).containsExactly(11, 12, 13, 1, 21, 22, 23, 2, 31, 32, 33, 3).inOrder();
  }

  @Test
  void keepingTheBestRowSoFarFailsAtTheSecondEntity() {
    spawn(3);
    // Loops over one entity show nothing, and must not use up the query's trials.
    for (int loop = 0; loop < 200; loop++) {
      units.forEach(UnitsQuery.Row::entity);
    }
    List.of(1, 2).forEach(this::spawn);
    UnitsQuery.Row[] best = {null};
    Executable search =
        () ->
            units.forEach(
                row -> {
                  if (best[0] == null || row.unit().health() < best[0].unit().health()) {
                    best[0] = row;
                  }
                });
    assertThat(assertThrows(IllegalStateException.class, search))
        .hasMessageThat()
        .startsWith("This UnitsQuery.Row " + WHY);
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        Following.class,
        FollowingAwake.class,
        FollowingParents.class,
        FollowingInAField.class
      })
  void soDoesKeepingThePreviousViewInAProcessor(Class<?> processor) {
    List.of(1, 2, 3).forEach(this::spawn);
    assertThat(rootOf(assertThrows(RuntimeException.class, () -> world.run(processor, 0))))
        .hasMessageThat()
        .startsWith("This UnitView " + WHY);
  }

  @Test
  void soDoesKeepingThePreviousViewWhereASparseTagHidesTheFirstRows() {
    world.add(world.spawn(Unit.class, Accessor.class), Asleep.class);
    world.add(spawn(1), Asleep.class);
    List.of(2, 3, 4).forEach(this::spawn);
    List<UnitView> seen = new ArrayList<>();
    List<Integer> healths = new ArrayList<>();
    AwakeQuery.of(world)
        .forEach(
            row -> {
              if (seen.size() == 1) {
                assertStale(seen.get(0)::health);
              }
              seen.add(row.unit());
              healths.add(row.unit().health());
            });
    assertThat(healths).containsExactly(2, 3, 4).inOrder();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 4097})
  void aQueryVisitsEachEntityOnce(int count) {
    world.destroy(world.spawn(Unit.class, Accessor.class));
    long[] entities = world.spawnMany(Template.builder().with(Unit.class).build(), count);
    List<Long> expected = IntStream.range(0, count).mapToObj(i -> entities[i]).toList();
    AwakeQuery awake = AwakeQuery.of(world);
    // During the loops that test for kept rows, and after them.
    for (int loop = 0; loop < 120; loop++) {
      List<Long> plain = new ArrayList<>();
      List<Long> sparse = new ArrayList<>();
      units.forEach(row -> plain.add(row.entity()));
      awake.forEach(row -> sparse.add(row.entity()));
      assertThat(plain).isEqualTo(expected);
      assertThat(sparse).isEqualTo(expected);
    }
  }
}
