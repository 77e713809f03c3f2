package dev.phalanx.tests.turns;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@Schema
interface Game {}

@Fragment
record Health(int points) {}

@Fragment
record Share(float part) {}

@Fragment
record Rank(float part) {}

@Subsystem
class Stats {
  final Set<Thread> threads = ConcurrentHashMap.newKeySet();
  final AtomicInteger inside = new AtomicInteger();
  long total;
  int overlaps;

  void visit() {
    overlaps += inside.incrementAndGet() > 1 ? 1 : 0;
    LockSupport.parkNanos(300_000);
    inside.decrementAndGet();
  }
}

/** Safe as the compiler sees it, but a world may be given a subclass. */
@Subsystem
class Meter {
  void count() {}

  void visit() {}
}

@Processor(phase = Phase.START_PHYSICS)
class Metering {
  @ForEach(parallel = true)
  void count(HealthView health, Meter meter) {
    meter.count();
  }

  @Execute
  void run(Meter meter) {
    meter.visit();
  }
}

@Processor(phase = Phase.START_PHYSICS)
class Reading {
  @Execute
  void run(Meter meter) {
    meter.visit();
  }
}

@Processor
class Counting {
  @ForEach(parallel = true)
  @SuppressWarnings("PX304")
  void count(HealthView health, Stats stats) {
    stats.threads.add(Thread.currentThread());
    stats.total += health.points();
  }
}

@Processor(phase = Phase.POST_PHYSICS)
class Early {
  @Execute
  void run(Stats stats) {
    stats.visit();
  }
}

@Processor(phase = Phase.POST_PHYSICS)
class Late {
  @Execute
  void run(Stats stats) {
    stats.visit();
  }
}

@Processor(phase = Phase.END_PHYSICS)
class Measure {
  @Concurrent static final AtomicInteger MOST = new AtomicInteger();

  @ForEach(parallel = true)
  void measure(HealthView health, ShareRef share) {
    MOST.accumulateAndGet(health.points(), Math::max);
    share.setPart((float) health.points());
  }
}

@Processor(phase = Phase.END_PHYSICS, after = Measure.class)
class Scale {
  @ForEach(parallel = true)
  void scale(ShareRef share) {
    share.setPart(share.part() / (float) Measure.MOST.get());
  }
}

@Processor(phase = Phase.FRAME_END)
@Concurrent
class Ranking {
  final AtomicInteger most = new AtomicInteger();

  @ForEach(parallel = true)
  void measure(HealthView health) {
    most.accumulateAndGet(health.points(), Math::max);
  }

  @ForEach(parallel = true)
  void scale(HealthView health, RankRef rank) {
    rank.setPart((float) health.points() / (float) most.get());
  }
}

class TakingTurnsTest {
  private static final int COUNT = 20_000;

  private final World world = GameSchema.builder().threads(4).build();
  private final Stats stats = world.subsystem(Stats.class);
  private final long[] entities =
      world.spawnMany(
          Template.builder().with(Health.class).with(Share.class).with(Rank.class).build(),
          COUNT,
          (entity, index) -> world.set(entity, new Health(index + 1)));

  @AfterEach
  void close() {
    world.close();
    Measure.MOST.set(0);
  }

  @Test
  void aParallelMethodWithAnUnsafeSubsystemStaysOnOneThread() {
    for (int tick = 1; tick <= 20; tick++) {
      stats.threads.clear();
      world.tick(1);
      assertThat(stats.threads).hasSize(1);
      assertThat(stats.total).isEqualTo((long) tick * COUNT * (COUNT + 1) / 2);
    }
  }

  @Test
  void twoReadersOfAnUnsafeSubsystemNeverOverlap() {
    for (int tick = 0; tick < 20; tick++) {
      world.tick(1);
    }
    assertThat(stats.overlaps).isEqualTo(0);
    assertThat(world.inspect().graphs().get(3).processors().get(1).waitsFor())
        .containsExactly(Early.class, "Early and Late both take Stats, which is not @Concurrent");
  }

  @Test
  void aSubclassThatTheCompilerNeverSawIsTakenToBeUnsafe() {
    Stats hidden = new Stats();
    Meter meter =
        new Meter() {
          @Override
          void count() {
            hidden.threads.add(Thread.currentThread());
          }

          @Override
          void visit() {
            hidden.visit();
          }
        };
    try (World given = GameSchema.builder().threads(4).subsystem(Meter.class, meter).build()) {
      given.spawnMany(Template.builder().with(Health.class).build(), COUNT);
      for (int tick = 0; tick < 20; tick++) {
        hidden.threads.clear();
        given.tick(1);
        assertThat(hidden.threads).hasSize(1);
      }
    }
    assertThat(hidden.overlaps).isEqualTo(0);
  }

  @Test
  void aTotalInAFieldIsWholeBeforeTheNextMethodOrProcessorStarts() {
    world.tick(1);
    for (int i = 0; i < COUNT; i++) {
      assertThat(world.get(entities[i], Share.class).part()).isEqualTo((i + 1f) / COUNT);
      assertThat(world.get(entities[i], Rank.class).part()).isEqualTo((i + 1f) / COUNT);
    }
  }
}
