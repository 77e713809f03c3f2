package dev.phalanx.tests.steady;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnEnter;
import dev.phalanx.annotations.OnExit;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Write;
import dev.phalanx.tests.storage.Footprint;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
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
record Total(int value) {}

@Fragment(sparse = true)
record Burn(int left) {}

@Fragment
record Target(@Indexed @EntityId(onGone = OnGone.CLEAR) long entity) {}

@Fragment
record Account(@Indexed String name) {}

@Tag
interface Frozen {}

@SharedFragment
record Team(int number) {}

@Subsystem
final class Counter {
  long count;
}

@Processor
final class Tide {
  @ForEach
  void rise(LevelRef level) {
    level.setValue(level.value() + 1);
  }

  @ForEach(changed = Level.class)
  void watch(@Write Counter counter) {
    counter.count++;
  }

  @ForEach(changed = Level.class)
  void sum(TotalRef total, LevelView level, @Parent @Nullable TotalView above) {
    total.setValue(level.value() + (above == null ? 0 : above.value()));
  }
}

@Processor(autoRegister = false)
final class Fire {
  @ForEach(all = Level.class, none = Burn.class)
  void ignite(@EntityId long self, Commands commands) {
    commands.add(self, Burn.class);
  }

  @ForEach
  void quench(@EntityId long self, BurnRef burn, Commands commands) {
    burn.setLeft(0);
    commands.remove(self, Burn.class);
  }

  // They take no views, which only the JIT keeps from being allocated for each call.
  @OnEnter(all = {Burn.class, Level.class})
  void caught(@Write Counter counter) {
    counter.count++;
  }

  @OnExit(all = {Burn.class, Level.class})
  void out(@Write Counter counter) {
    counter.count++;
  }
}

@Processor(autoRegister = false)
final class Asking {
  @ForEach
  void ask(
      @EntityId long self,
      Entities entities,
      FrozenLookup frozen,
      TeamLookup teams,
      BurnLookup burns,
      LevelView level,
      @Write Counter counter) {
    if (entities.isAlive(self) && !frozen.has(self) && !burns.has(self)) {
      counter.count += teams.get(self).number();
    }
  }
}

/** No object is smaller than 16 bytes, so under a byte per entity means none per entity. */
class ScatteredAllocationTest {
  private static final int COUNT = 20_000;

  private final World world = GameSchema.builder().threads(1).build();
  private final Counter counter = world.subsystem(Counter.class);
  private final long[] entities =
      world.spawnMany(
          Template.builder()
              .with(Level.class)
              .with(Total.class)
              .with(Target.class)
              .with(Account.class)
              .with(new Team(1))
              .build(),
          COUNT);
  private final TargetLookup.Writable targets = TargetLookup.Writable.of(world);
  private int round;

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void changesDownATree() {
    for (int i = 1; i < COUNT; i++) {
      world.setParent(entities[i], entities[i / 4]);
    }

    assertNothingPerEntity(() -> world.tick(1));
  }

  @Test
  void sparseFragmentsThatComeAndGoUnderObservers() {
    assertNothingPerEntity(
        () -> {
          world.run(Fire.class, 1);
          world.run(Fire.class, 1);
        });
  }

  @Test
  void lookups() {
    assertNothingPerEntity(() -> world.run(Asking.class, 1));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 100})
  void retargetingAndAskingWhoTargets(int holdersOfEach) {
    TargetIndex index = TargetIndex.of(world);
    LongConsumer count = hunter -> counter.count++;

    assertNothingPerEntity(
        () -> {
          round++;
          for (int i = 0; i < COUNT; i++) {
            targets.setEntity(entities[i], entities[(i / holdersOfEach + round * 5000) % COUNT]);
          }
          for (long entity : entities) {
            index.forEachWithEntity(entity, count);
          }
          world.flush();
        });
  }

  @Test
  void renamingAndFindingByName() {
    String[] names = IntStream.range(0, COUNT).mapToObj(i -> "user" + i).toArray(String[]::new);
    AccountLookup.Writable accounts = AccountLookup.Writable.of(world);
    AccountIndex index = AccountIndex.of(world);

    assertNothingPerEntity(
        () -> {
          round++;
          for (int i = 0; i < COUNT; i++) {
            accounts.setName(entities[i], names[(i + round * 5000) % COUNT]);
          }
          for (String name : names) {
            counter.count +=
                index.firstWithName(name) == Entities.NONE ? 0 : index.countWithName(name);
          }
        });
  }

  @Test
  void destroyingWhatOthersName() {
    Object[] parts = {Frozen.class};

    assertNothingPerEntity(
        () -> {
          for (long hunter : entities) {
            long deer = world.spawn(parts);
            targets.setEntity(hunter, deer);
            world.destroy(deer);
            counter.count += targets.entity(hunter) == Entities.NONE ? 1 : 0;
          }
        });
  }

  private void assertNothingPerEntity(Runnable work) {
    assertThat(Footprint.allocatedBy(work)).isLessThan((long) COUNT);
    counter.count = 0;
    work.run();
    assertWithMessage("work done").that(counter.count).isAtLeast((long) COUNT);
  }
}
