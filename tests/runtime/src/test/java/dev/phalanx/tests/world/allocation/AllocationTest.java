package dev.phalanx.tests.world.allocation;

import static com.google.common.truth.Truth.assertThat;

import com.sun.management.ThreadMXBean;
import dev.phalanx.Chunk;
import dev.phalanx.Local;
import dev.phalanx.Locals;
import dev.phalanx.Template;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import dev.phalanx.tests.parallel.Load;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

enum Gait {
  WALK,
  RUN
}

record Point(float x, float y) {}

@Fragment
record Body(Point at, Gait gait, @EntityId long friend) {}

@Fragment
class Speed {
  float x = 1;
}

@Tag(sparse = true)
record Resting() {}

@Query
interface Bodies {
  BodyView body();
}

class Sum implements Local {
  float value;

  @Override
  public void reset() {
    value = 0;
  }
}

@Processor
class Everything {
  @ForEach(parallel = true)
  void move(BodyRef body, @IfPresent SpeedView speed, Tick tick) {
    body.setAtX(body.atX() + (speed == null ? 0 : speed.x()) * tick.delta());
    body.setGait(body.gait() == Gait.RUN ? Gait.WALK : Gait.RUN);
  }

  @ForEachChunk(parallel = true)
  void sink(Chunk chunk, BodyColumns.Writable bodies) {
    for (int row = 0; row < chunk.size(); row++) {
      bodies.setAtY(row, bodies.atY(row) - 1);
    }
  }

  @ForEach(parallel = true, none = Resting.class)
  void look(@EntityId long self, BodyLookup bodies, SpeedView speed, Sum sum) {
    sum.value += bodies.atX(self) + speed.x();
  }

  @Execute
  void total(BodiesQuery bodies, Locals<Sum> sums, Sum total) {
    bodies.forEach(row -> total.value += row.body().atY() + sums.size());
  }
}

@Schema
interface Steady {}

class AllocationTest {
  private static final int ENTITIES = 100_000;
  private static final int TICKS = 10;

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aSteadyTickAllocatesNothingPerEntity(int threads) {
    ThreadMXBean bean = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    // Inline, so that what a helper allocates is counted on this thread.
    try (World world = SteadySchema.builder().threads(threads).executor(Runnable::run).build()) {
      world.spawnMany(Template.builder().with(Body.class).with(Speed.class).build(), ENTITIES);
      Load.warmUp(world);
      long before = bean.getCurrentThreadAllocatedBytes();
      assertThat(before).isGreaterThan(0);
      for (int tick = 0; tick < TICKS; tick++) {
        world.tick(0.1f);
      }
      // The smallest object takes 16 bytes, so this is less than one for every 64 entities.
      assertThat((bean.getCurrentThreadAllocatedBytes() - before) / TICKS).isLessThan(ENTITIES / 4);
    }
  }
}
