package dev.phalanx.tests.parallel.gathering;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Local;
import dev.phalanx.Locals;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Write;
import dev.phalanx.tests.parallel.Load;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Fragment
record Mass(float kilograms) {}

@Tag
record Odd() {}

@Tag(sparse = true)
record Hidden() {}

@Query(none = Hidden.class)
interface Visible {
  MassView mass();
}

class Partial implements Local {
  final List<Long> entities = new ArrayList<>();
  float sum;

  @Override
  public void reset() {
    entities.clear();
    sum = 0;
  }
}

@Subsystem
@Concurrent
class Scale {
  final List<Long> order = new ArrayList<>();
  volatile Runnable perRow = () -> {};
  float total;
  int partials;
}

@Processor
class Weigh {
  @ForEach(parallel = true, none = Hidden.class)
  void add(MassView mass, @EntityId long entity, Partial partial, Scale scale) {
    scale.perRow.run();
    partial.sum += mass.kilograms();
    partial.entities.add(entity);
  }

  @Execute
  void gather(Locals<Partial> partials, @Write Scale scale) {
    scale.total = 0;
    scale.order.clear();
    scale.partials = partials.size();
    for (Partial partial : partials) {
      scale.total += partial.sum;
      scale.order.addAll(partial.entities);
    }
  }
}

@Schema
interface Gathering {}

class LocalsTest {
  @ParameterizedTest
  @ValueSource(ints = {300, 5000, 14000})
  void aFloatSumIsBitEqualOnAnyNumberOfThreads(int rows) {
    float serial = totalOf(rows, 1);
    assertThat(totalOf(rows, 2)).isEqualTo(serial);
    assertThat(totalOf(rows, 8)).isEqualTo(serial);
  }

  @Test
  void localsOfEarlierRunsAreNotGatheredAgain() {
    try (World world = GatheringSchema.builder().threads(2).build()) {
      Scale scale = world.subsystem(Scale.class);
      world.spawnMany(Template.builder().with(new Mass(1)).build(), 5000);
      world.tick(0);
      assertThat(scale.total).isEqualTo(5000f);
      world.destroyAll(VisibleQuery.of(world));
      world.tick(0);
      assertThat(scale.total).isEqualTo(0f);
      world.spawn(new Mass(3));
      world.tick(0);
      assertThat(scale.total).isEqualTo(3f);
    }
  }

  private static float totalOf(int rows, int threads) {
    try (World world = GatheringSchema.builder().threads(threads).build()) {
      Random random = new Random(rows);
      for (int i = 0; i < rows; i++) {
        // Magnitudes this far apart make the sum depend on how it is grouped.
        long entity =
            world.spawn(new Mass(Math.scalb(random.nextFloat() - 0.5f, random.nextInt(24))));
        if (random.nextInt(3) == 0) {
          world.add(entity, random.nextBoolean() ? Odd.class : Hidden.class);
        }
      }
      Scale scale = world.subsystem(Scale.class);
      scale.perRow = () -> Load.spin(1);
      world.tick(0);
      float first = scale.total;
      Load.warmUp(world);
      scale.perRow = new Load.Meeting(Math.min(threads, 2))::attend;
      world.tick(0);
      assertThat(scale.partials).isGreaterThan(1);
      assertThat(scale.total).isEqualTo(first);
      assertThat(VisibleQuery.of(world).entities()).asList().isEqualTo(scale.order);
      return scale.total;
    }
  }
}
