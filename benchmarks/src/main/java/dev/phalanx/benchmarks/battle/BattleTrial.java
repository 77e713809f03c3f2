package dev.phalanx.benchmarks.battle;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.battle.Battle;
import dev.phalanx.battle.OpsAudit;
import dev.phalanx.battle.scenario.ScenarioFile;
import dev.phalanx.benchmarks.trial.Trial;

/** One step and one display frame of the battle, at the height of the fight, with no drawing. */
public final class BattleTrial implements Trial {
  static final int TICKS_TO_HEIGHT = 300;

  /** The first steps after a restore refresh the backend and regrow buffers. */
  private static final int TICKS_TO_SETTLE = 8;

  private final Battle battle;
  private final Snapshot start;

  public BattleTrial(int agents, int threads) {
    this(agents, threads, TICKS_TO_HEIGHT);
  }

  BattleTrial(int agents, int threads, int firstTick) {
    battle = new Battle(ScenarioFile.standard(), new OpsAudit(null), threads).deploy(agents, 1);
    run(firstTick);
    start = battle.world().snapshot();
  }

  @Override
  public void rewind() {
    battle.world().restore(start);
    run(TICKS_TO_SETTLE);
  }

  @Override
  public void run() {
    battle.loop().frame(1f / Battle.STEPS_PER_SECOND, 1);
  }

  @Override
  public long digest() {
    return battle.world().hash();
  }

  @Override
  public void close() {
    battle.close();
  }

  public World world() {
    return battle.world();
  }

  private void run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      run();
    }
  }
}
