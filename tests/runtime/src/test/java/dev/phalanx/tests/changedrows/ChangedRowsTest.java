package dev.phalanx.tests.changedrows;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Schema
interface Game {}

@Fragment
record Level(int value) {}

@Fragment
record Speed(int value) {}

@SharedFragment
record Zone(int number) {}

@ChunkFragment
final class Weather {
  int wind;
}

@Query
interface Levels {
  LevelRef level();
}

@Subsystem
@Transient
@Concurrent
final class Probe {
  final List<Long> visited = new ArrayList<>();
  long failsAt;
  int closedZone = -1;
  long partner;

  void visit(long entity) {
    if (entity == failsAt) {
      throw new IllegalStateException();
    }
    visited.add(entity);
  }
}

@Processor(autoRegister = false)
final class Watcher {
  @ForEach(changed = Level.class, chunkFilter = "isOpen")
  void watch(@EntityId long self, Probe probe) {
    probe.visit(self);
  }

  boolean isOpen(Zone zone, Probe probe) {
    return zone.number() != probe.closedZone;
  }
}

@Processor(autoRegister = false)
final class TreeWatcher {
  @ForEach(changed = Level.class, chunkFilter = "isOpen")
  void watch(@EntityId long self, @Parent @Nullable LevelView above, Probe probe) {
    probe.visit(self);
  }

  boolean isOpen(Zone zone, Probe probe) {
    return zone.number() != probe.closedZone;
  }
}

@Processor(autoRegister = false)
final class Meddler {
  @ForEach(changed = Level.class)
  void meddle(@EntityId long self, LevelLookup.Writable levels, Probe probe) {
    probe.visit(self);
    levels.setValue(probe.partner, 5);
  }
}

@Processor(autoRegister = false)
final class Forecast {
  @ForEach(changed = Weather.class)
  void watch(@EntityId long self, Probe probe) {
    probe.visit(self);
  }
}

@Processor(autoRegister = false)
final class BorderGuard {
  @ForEach(changed = Zone.class)
  void watch(@EntityId long self, Probe probe) {
    probe.visit(self);
  }
}

@Processor(autoRegister = false)
final class FailingWriter {
  @ForEach
  void write(@EntityId long self, LevelRef level, Probe probe) {
    level.setValue(9);
    probe.visit(self);
  }
}

/** Its two methods are fused. */
@Processor
final class Physics {
  @ForEach(parallel = true)
  void rise(LevelRef level, SpeedView speed) {
    level.setValue(level.value() + speed.value());
  }

  @ForEach(parallel = true)
  void cap(LevelRef level) {
    level.setValue(Math.min(level.value(), 100));
  }
}

class ChangedRowsTest {
  private final World world = GameSchema.builder().threads(1).build();
  private final Probe probe = world.subsystem(Probe.class);
  private final long first = spawnIn(0);
  private final long second = spawnIn(0);
  private final long third = spawnIn(0);
  private final long far = spawnIn(1);

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @ParameterizedTest
  @ValueSource(classes = {Watcher.class, TreeWatcher.class})
  void aMethodThatThrowsSeesTheEntitiesAgain(Class<?> watcher) {
    visitsOf(watcher);
    touch(second, far);
    probe.failsAt = second;
    assertThrows(ProcessorException.class, () -> visitsOf(watcher));
    probe.failsAt = Entities.NONE;

    assertThat(visitsOf(watcher)).containsExactly(second, far);
    assertThat(visitsOf(watcher)).isEmpty();
  }

  @Test
  void aTreeMethodThatThrowsStillReachesTheDescendants() {
    world.setParent(second, far);
    world.setParent(third, second);
    visitsOf(TreeWatcher.class);
    touch(far);
    probe.failsAt = third;
    assertThrows(ProcessorException.class, () -> visitsOf(TreeWatcher.class));
    probe.failsAt = Entities.NONE;

    assertThat(visitsOf(TreeWatcher.class)).contains(third);
    assertThat(visitsOf(TreeWatcher.class)).isEmpty();
  }

  @Test
  void theWritesOfAMethodThatThrowsCount() {
    visitsOf(Watcher.class);
    probe.failsAt = second;
    assertThrows(ProcessorException.class, () -> visitsOf(FailingWriter.class));
    probe.failsAt = Entities.NONE;

    assertThat(visitsOf(Watcher.class)).containsExactly(first, second);
  }

  @Test
  void theWritesOfAQuerysLoopThatThrowsCount() {
    visitsOf(Watcher.class);

    assertThrows(
        ArithmeticException.class,
        () ->
            LevelsQuery.of(world)
                .forEach(row -> row.level().setValue(1 / (row.entity() == third ? 0 : 1))));

    assertThat(visitsOf(Watcher.class)).containsExactly(first, second);
  }

  @Test
  void nestedLoopsOfAQueryEachCountTheirWrites() {
    visitsOf(Watcher.class);
    LevelsQuery levels = LevelsQuery.of(world);

    levels.forEach(
        outer -> {
          if (outer.entity() == first) {
            outer.level().setValue(1);
            levels.forEach(
                inner -> inner.level().setValue(inner.entity() == far ? 1 : inner.level().value()));
          } else if (outer.entity() == third) {
            outer.level().setValue(1);
          }
        });

    assertThat(visitsOf(Watcher.class)).containsExactly(first, third, far);
  }

  @Test
  void fusedMethodsCountOnlyTheRowsThatTheyChange() {
    world.set(second, new Speed(1));
    world.set(far, new Level(200));
    visitsOf(Watcher.class);

    world.tick(1);

    assertThat(visitsOf(Watcher.class)).containsExactly(second, far);
  }

  @ParameterizedTest
  @ValueSource(classes = {Watcher.class, TreeWatcher.class})
  void changesWaitWhileAChunkFilterRefuses(Class<?> watcher) {
    visitsOf(watcher);
    touch(second, far);
    probe.closedZone = 0;
    assertThat(visitsOf(watcher)).containsExactly(far);
    assertThat(visitsOf(watcher)).isEmpty();

    probe.closedZone = -1;

    assertThat(visitsOf(watcher)).containsExactly(second);
  }

  @Test
  void aChangeFollowsItsRowOutOfARefusedChunk() {
    visitsOf(Watcher.class);
    touch(second);
    probe.closedZone = 0;
    visitsOf(Watcher.class);

    world.set(second, new Zone(1));
    world.set(third, new Zone(1));

    assertThat(visitsOf(Watcher.class)).containsExactly(second);
  }

  @Test
  void aChildInARefusedChunkHearsOfItsAncestorsLater() {
    long root = spawnIn(1);
    world.setParent(far, root);
    world.setParent(second, far);
    visitsOf(TreeWatcher.class);
    touch(root);
    probe.closedZone = 0;
    assertThat(visitsOf(TreeWatcher.class)).containsExactly(root, far).inOrder();

    probe.closedZone = -1;

    assertThat(visitsOf(TreeWatcher.class)).containsExactly(second);
  }

  @Test
  void childrenWaitWithAParentInARefusedChunk() {
    long root = spawnIn(1);
    world.setParent(second, root);
    world.setParent(far, second);
    visitsOf(TreeWatcher.class);
    touch(root);
    probe.closedZone = 0;
    assertThat(visitsOf(TreeWatcher.class)).containsExactly(root);
    assertThat(visitsOf(TreeWatcher.class)).isEmpty();

    probe.closedZone = -1;

    assertThat(visitsOf(TreeWatcher.class)).containsExactly(second, far).inOrder();
  }

  @Test
  void anOwnWriteToALaterRowNeitherHidesNorAddsAVisit() {
    probe.partner = far;
    visitsOf(Meddler.class);

    touch(first, far);
    assertThat(visitsOf(Meddler.class)).containsExactly(first, far);
    touch(first);
    assertThat(visitsOf(Meddler.class)).containsExactly(first);
    assertThat(visitsOf(Meddler.class)).isEmpty();
  }

  @Test
  void aChunkFragmentChangesForItsRowsAndForARowThatArrives() {
    visitsOf(Forecast.class);

    world.get(first, Weather.class).wind++;
    assertThat(visitsOf(Forecast.class)).containsExactly(first, second, third);
    world.set(third, new Zone(1));
    assertThat(visitsOf(Forecast.class)).containsExactly(third);
  }

  @Test
  void aSharedRecordChangesForTheEntityThatGetsAnotherValue() {
    assertThat(visitsOf(BorderGuard.class)).hasSize(4);
    world.set(first, new Zone(1));
    world.add(second, Template.builder().with(new Zone(0)).with(new Level(3)).build());
    world.remove(third, Speed.class);
    assertThat(world.get(far, Zone.class)).isEqualTo(new Zone(1));
    assertThat(visitsOf(BorderGuard.class)).containsExactly(first);

    world.add(second, Template.builder().with(new Zone(2)).with(new Level(3)).build());
    world.add(new long[] {far, first}, new Zone(3));
    assertThat(visitsOf(BorderGuard.class)).containsExactly(first, second, far);
    assertThat(visitsOf(BorderGuard.class)).isEmpty();
  }

  private long spawnIn(int zone) {
    return world.spawn(Level.class, Speed.class, Weather.class, new Zone(zone));
  }

  private void touch(long... entities) {
    for (long entity : entities) {
      world.set(entity, new Level(0));
    }
  }

  private List<Long> visitsOf(Class<?> processor) {
    probe.visited.clear();
    world.run(processor, 1);
    return probe.visited;
  }
}
