package dev.phalanx.benchmarks.battle;

import dev.phalanx.benchmarks.trial.Trial;

/** The battle's steps on one thread from tick 100, as a player first meets them: never rewound. */
public final class ColdBattleTrial implements Trial {
  private static final int FIRST_TICK = 100;

  /** From the first tick to the height of the fight. */
  public static final int STEPS = BattleTrial.TICKS_TO_HEIGHT - FIRST_TICK;

  private final BattleTrial battle;

  public ColdBattleTrial(int agents) {
    battle = new BattleTrial(agents, 1, FIRST_TICK);
  }

  @Override
  public void run() {
    battle.run();
  }

  @Override
  public long digest() {
    return battle.digest();
  }

  @Override
  public void close() {
    battle.close();
  }
}
