package dev.phalanx.tests.world.building;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;

import dev.phalanx.Lifecycle;
import dev.phalanx.World;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@Fragment
record Seed(int value) {}

@Subsystem
interface Dice {
  int roll();
}

@Subsystem
class Bag {
  int total;
}

/** Logs its lifecycle, and throws at the call that it is told to. */
abstract class Logged implements Lifecycle {
  private final List<String> log;
  String failsAt = "";

  Logged(List<String> log) {
    this.log = log;
  }

  @Override
  public void start(World world) {
    note("start");
  }

  @Override
  public void close() {
    note("close");
  }

  private void note(String call) {
    log.add(call + " " + getClass().getSimpleName());
    if (call.equals(failsAt)) {
      throw new AssertionError(call + " failed");
    }
  }
}

@Subsystem
class Weather extends Logged {
  Weather(List<String> log) {
    super(log);
  }
}

@Processor(before = Harvest.class)
class Sow extends Logged {
  Sow(List<String> log) {
    super(log);
  }

  @Execute
  void sow(Dice dice, @Write Bag bag) {
    bag.total += dice.roll();
  }
}

@Processor
class Harvest extends Logged {
  Harvest(List<String> log) {
    super(log);
  }

  @Execute
  void harvest(@Write Bag bag) {
    bag.total *= 10;
  }
}

@Processor
class Prepare implements Lifecycle {
  @Override
  public void start(World world) {
    world.spawn(new Seed(1));
  }

  @ForEach
  void idle(SeedView seed) {}
}

@Schema
interface Farm {}

class LifecycleTest {
  private final List<String> log = new ArrayList<>();
  private final Sow sow = new Sow(log);
  private final Harvest harvest = new Harvest(log);
  private final World.Builder builder =
      FarmSchema.builder()
          .processor(harvest)
          .processor(sow)
          .subsystem(Weather.class, new Weather(log))
          .subsystem(Dice.class, () -> 4);

  @Test
  void givenAndBuiltObjectsReachTheirProcessors() {
    try (World world = builder.build();
        World other = builder.build()) {
      world.tick(0);
      assertThat(world.subsystem(Bag.class).total).isEqualTo(40);
      assertThat(other.subsystem(Bag.class).total).isEqualTo(0);
      assertThat(world.count(Seed.class)).isEqualTo(1);
    }
  }

  @Test
  void startsInScheduleOrderAndClosesOnceInReverse() {
    World world = builder.build();
    world.close();
    world.close();
    assertThat(log)
        .containsExactly(
            "start Weather",
            "start Sow",
            "start Harvest",
            "close Harvest",
            "close Sow",
            "close Weather")
        .inOrder();
  }

  @Test
  void aFailedStartClosesWhatHadStarted() {
    harvest.failsAt = "start";
    sow.failsAt = "close";
    AssertionError thrown = assertRefused(AssertionError.class, builder::build, "start failed");
    assertThat(thrown.getSuppressed()).hasLength(1);
    assertThat(log)
        .containsExactly(
            "start Weather", "start Sow", "start Harvest", "close Sow", "close Weather")
        .inOrder();
  }

  @Test
  void aFailedCloseStillClosesTheRest() {
    harvest.failsAt = "close";
    World world = builder.build();
    assertRefused(AssertionError.class, world::close, "close failed");
    assertThat(log).containsAtLeast("close Sow", "close Weather");
    assertRefused(IllegalStateException.class, () -> world.tick(0), "closed world");
  }

  @Test
  void aClosedWorldRefusesCalls() {
    World world = builder.build();
    long entity = world.spawn(new Seed(2));
    SeedLookup seeds = SeedLookup.of(world);
    world.close();
    assertRefused(IllegalStateException.class, world::spawn, "world.spawn", "closed world");
    assertRefused(IllegalStateException.class, () -> seeds.value(entity), "closed world");
  }

  @Test
  void buildNamesAllThatIsMissing() {
    assertRefused(
        IllegalStateException.class,
        FarmSchema.builder()::build,
        "Sow",
        "Harvest",
        "processor(..)");
    assertRefused(
        IllegalStateException.class,
        FarmSchema.builder().processor(sow)::build,
        "Harvest",
        "subsystem(Dice.class");
    assertThat(log).isEmpty();
  }

  @Test
  void theBuilderRefusesBadChoicesAtOnce() {
    assertRefused(IllegalArgumentException.class, () -> builder.threads(0), "threads was given 0");
    assertRefused(
        IllegalArgumentException.class,
        () -> builder.processor("text"),
        "String is not a processor");
    assertRefused(
        IllegalArgumentException.class,
        () -> builder.subsystem(String.class, ""),
        "String is not a subsystem");
    assertRefused(
        NullPointerException.class, () -> builder.subsystem(Dice.class, null), "Dice is null");
    assertRefused(NullPointerException.class, () -> builder.executor(null), "executor is null");
    assertRefused(NullPointerException.class, () -> builder.mode(null), "mode is null");
  }
}
