package dev.phalanx.host.internal.state;

import dev.phalanx.Local;
import dev.phalanx.Locals;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.host.config.BehaviourState;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The number of agents in each behaviour state. It is counted anew in each step, so it saves
 * nothing.
 */
@Subsystem
@Concurrent
@Transient
public final class Census {

  private final Tally total = new Tally();

  Census() {}

  /** One unit's count. */
  public static final class Tally implements Local {
    private final int[] byState = new int[BehaviourState.values().length];
    private int all;

    public Tally() {}

    public void count(@Nullable BehaviourState state) {
      all++;
      if (state != null) {
        byState[state.ordinal()]++;
      }
    }

    @Override
    public void reset() {
      Arrays.fill(byState, 0);
      all = 0;
    }
  }

  public void sum(Locals<Tally> tallies) {
    total.reset();
    for (Tally tally : tallies) {
      total.all += tally.all;
      Arrays.setAll(total.byState, state -> total.byState[state] + tally.byState[state]);
    }
  }

  int agents(@Nullable BehaviourState state) {
    return state == null ? total.all : total.byState[state.ordinal()];
  }
}
