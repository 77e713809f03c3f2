package dev.phalanx.battle.cli;

import dev.phalanx.battle.Battle;
import dev.phalanx.battle.data.Order;

/** Runs a battle for some ticks, in which the player orders the first army. */
final class LoneDriver implements Driver {
  private final Battle battle;
  private int ticksLeft;

  LoneDriver(Battle battle, int ticks) {
    this.battle = battle;
    ticksLeft = ticks;
  }

  @Override
  public void frame(float seconds, Order order) {
    battle.order(0, order);
    ticksLeft -= battle.loop().frame(seconds, ticksLeft);
  }

  @Override
  public boolean isOver() {
    return ticksLeft == 0;
  }

  @Override
  public void stop() {
    ticksLeft = 0;
  }

  @Override
  public String role() {
    return "you are " + battle.scenario().armies().get(0).name();
  }
}
