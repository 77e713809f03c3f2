package dev.phalanx.gameplay.lod;

import dev.phalanx.Chunk;
import dev.phalanx.Tick;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import java.util.Arrays;

/** Hands the cohorts that are due the time that they are owed, and lets the others' time mount. */
@Processor(group = LodUpdate.class, after = LodReview.class)
final class LodTurns {
  // Counted here and not in the review, so that a review that throws costs no cohort its turn.
  @Execute
  void count(@Write LodClock clock) {
    clock.countTick();
  }

  @ForEachChunk(parallel = true)
  void deal(
      Chunk chunk,
      LodTimeColumns.Writable time,
      LodCohort cohort,
      @Write LodTurn turn,
      LodClock clock,
      Tick tick) {
    int size = chunk.size();
    float[] owed = time.owedArray();
    float delta = tick.delta();
    for (int row = 0; row < size; row++) {
      owed[row] += delta;
    }
    turn.due = cohort.isDue(clock);
    if (turn.due) {
      System.arraycopy(owed, 0, time.deltaArray(), 0, size);
      Arrays.fill(owed, 0, size, 0);
    } else {
      Arrays.fill(time.deltaArray(), 0, size, 0);
    }
  }
}
