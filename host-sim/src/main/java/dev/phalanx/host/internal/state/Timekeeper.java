package dev.phalanx.host.internal.state;

import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;

/**
 * Numbers the steps of the hosts, and turns seconds into the step in which they are over. The
 * world's clock will not do: it also moves in a step whose hosting stage is left out by a failure,
 * and what was due in that step would wait for ever.
 */
@Subsystem
@Concurrent
public final class Timekeeper {
  /** Step lengths are floats, so a timer with this little left has run out. */
  private static final double TOLERANCE = 1e-5;

  long step = 1;
  float stepSeconds;

  Timekeeper() {}

  /** Returns the step that the hosts are in or, between steps, their next. */
  public long now() {
    return step;
  }

  public void endStep() {
    step++;
  }

  /** Returns the length of the steps that timers are counted in. */
  public float stepSeconds() {
    return stepSeconds;
  }

  public void setStepSeconds(float seconds) {
    stepSeconds = seconds;
  }

  /** Returns the step in which some seconds are over, which for none is this one. */
  public long dueIn(double seconds) {
    double steps = Math.max(0, Math.ceil((seconds - TOLERANCE) / stepSeconds));
    return steps < HostTimer.NEVER - step ? step + (long) steps : HostTimer.NEVER;
  }

  /** Returns a timer that runs out in this step. */
  public HostTimer runOut() {
    return new HostTimer(0, step);
  }

  /** Like {@link #dueIn}, for what lasts through this step at least. */
  public long dueLater(double seconds) {
    return Math.max(step + 1, dueIn(seconds));
  }
}
