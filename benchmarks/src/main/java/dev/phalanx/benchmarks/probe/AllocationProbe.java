package dev.phalanx.benchmarks.probe;

import com.sun.management.ThreadMXBean;
import dev.phalanx.benchmarks.phalanx.data.Health;
import dev.phalanx.benchmarks.phalanx.flock.FlockTrial;
import dev.phalanx.benchmarks.phalanx.iterate.IterateTrial;
import dev.phalanx.benchmarks.phalanx.lookup.RandomReadTrial;
import dev.phalanx.benchmarks.phalanx.structure.AddRemoveTrials;
import dev.phalanx.benchmarks.phalanx.structure.SpawnTrials;
import dev.phalanx.benchmarks.plaza.PlazaTrial;
import dev.phalanx.benchmarks.suite.Reading;
import dev.phalanx.benchmarks.trial.Inputs;
import dev.phalanx.benchmarks.trial.Trial;
import java.lang.management.ManagementFactory;
import java.util.Map;

/**
 * Counts the bytes that steady ticks allocate on their one thread. All of a tick's bytes are
 * charged to the thing counted, so each reading is an upper bound.
 */
final class AllocationProbe {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int WARM_UP_TICKS = 150;
  private static final int TICKS = 50;

  private AllocationProbe() {}

  static Map<Reading, Double> read(int entities) {
    double iterating = perOperation(new IterateTrial(entities));
    double chunks = Math.ceil((double) entities / Inputs.CHUNK_ROWS);

    int crowd = entities / 5;
    return Map.of(
        Reading.ALLOCATED_PER_ENTITY,
        iterating / entities,
        Reading.ALLOCATED_PER_CHUNK,
        iterating / chunks,
        Reading.ALLOCATED_PER_LOOKUP,
        perOperation(new RandomReadTrial(entities)) / entities,
        Reading.ALLOCATED_PER_BIRD,
        perOperation(new FlockTrial(crowd)) / crowd,
        Reading.ALLOCATED_PER_PEDESTRIAN,
        perOperation(new PlazaTrial(crowd, 1)) / crowd,
        Reading.ALLOCATED_PER_CLASS_COMMAND,
        perOperation(AddRemoveTrials.commands(entities, Health.class)) / (2 * entities),
        Reading.ALLOCATED_PER_TEMPLATE_COMMAND,
        perOperation(SpawnTrials.byCommands(entities)) / entities);
  }

  /** Returns the bytes that an operation allocates once it is warm, and closes the trial. */
  static double perOperation(Trial trial) {
    try (trial) {
      repeat(trial, WARM_UP_TICKS);
      long before = THREADS.getCurrentThreadAllocatedBytes();
      repeat(trial, TICKS);
      return (double) (THREADS.getCurrentThreadAllocatedBytes() - before) / TICKS;
    }
  }

  private static void repeat(Trial trial, int times) {
    for (int i = 0; i < times; i++) {
      trial.run();
      trial.undo();
    }
  }
}
