package dev.phalanx.benchmarks.battle;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Snapshot;
import dev.phalanx.Timeline;
import dev.phalanx.battle.Battle;
import dev.phalanx.battle.OpsAudit;
import dev.phalanx.battle.scenario.ScenarioFile;
import dev.phalanx.benchmarks.trial.Trial;
import org.jspecify.annotations.Nullable;

/**
 * A session's worst frame at the height of the battle: it rolls back by eight ticks, takes those
 * and a new one with a state saved between each two, and runs a display frame with no drawing.
 */
public final class RollbackTrial implements Trial {
  private static final int DEPTH = 8;

  private final Battle battle;
  private final Snapshot start;
  private final Timeline timeline;
  // The state before each of the latest ticks.
  private final @Nullable Snapshot[] states = new Snapshot[DEPTH + 1];
  private int tick;

  public RollbackTrial(int agents, int threads) {
    battle = new Battle(ScenarioFile.standard(), new OpsAudit(null), threads).deploy(agents, 1);
    for (int step = 0; step < BattleTrial.TICKS_TO_HEIGHT; step++) {
      battle.loop().step();
    }
    start = battle.world().snapshot();
    timeline = battle.world().openTimeline();
    rewind();
  }

  @Override
  public void rewind() {
    battle.world().restore(start);
    for (tick = 0; tick < DEPTH; tick++) {
      saveAndStep(tick);
    }
  }

  @Override
  public void run() {
    int from = tick - DEPTH;
    timeline.rollBack(
        from,
        requireNonNull(states[from % states.length]),
        () -> {
          step(from);
          for (int again = from + 1; again < tick; again++) {
            saveAndStep(again);
          }
        });
    saveAndStep(tick++);
    timeline.confirm(from + 1);
    battle.loop().display(1f / Battle.STEPS_PER_SECOND, 0);
  }

  @Override
  public long digest() {
    return battle.world().hash();
  }

  @Override
  public void close() {
    battle.close();
  }

  private void saveAndStep(int number) {
    states[number % states.length] = timeline.save(states[number % states.length]);
    step(number);
  }

  private void step(int number) {
    timeline.beginStep(number);
    battle.loop().step();
  }
}
