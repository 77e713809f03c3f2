package dev.phalanx;

import dev.phalanx.annotations.Mode;
import dev.phalanx.internal.method.Clock;

/** The world's clock. */
public sealed interface Tick permits Clock {
  /** Returns the seconds that this step, this {@link World#run} or this interval covers. */
  float delta();

  /** Returns the number of steps so far, counting the current one: 1 during the first tick. */
  long index();

  /** Returns the sum of all steps' deltas in seconds, counting the current one. */
  double time();

  /** Returns the mode that the world was built in. */
  Mode mode();
}
