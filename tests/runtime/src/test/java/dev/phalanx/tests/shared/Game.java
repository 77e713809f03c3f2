package dev.phalanx.tests.shared;

import dev.phalanx.Chunk;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Write;
import org.jspecify.annotations.Nullable;

@Schema
interface Game {}

@Fragment
record Speed(int value) {}

@SharedFragment
record Limit(int top) {}

@SharedFragment
class Tally {
  int count;

  // Sharing goes by identity, whatever equals says.
  @Override
  public boolean equals(Object other) {
    return other instanceof Tally;
  }

  @Override
  public int hashCode() {
    return 0;
  }
}

@ChunkFragment
class Countdown {
  int left = 2;
}

@Query
interface Moving {
  SpeedView speed();
}

@Processor(autoRegister = false)
class Limiting {
  @ForEach
  void limit(SpeedRef speed, @IfPresent @Nullable Limit limit) {
    speed.setValue(limit == null ? -1 : limit.top());
  }

  @ForEach
  void count(@Write Tally tally) {
    tally.count++;
  }
}

/** Speeds a chunk up at every second run, unless its limit is 0. */
@Processor(autoRegister = false)
class Throttled {
  @ForEachChunk(parallel = true)
  void countDown(Chunk chunk, @Write Countdown countdown) {
    countdown.left = countdown.left == 0 ? 1 : countdown.left - 1;
  }

  @ForEach(chunkFilter = "isDue")
  void speedUp(SpeedRef speed) {
    speed.setValue(speed.value() + 1);
  }

  boolean isDue(Countdown countdown, Limit limit) {
    return countdown.left == 0 && limit.top() > 0;
  }
}
