package dev.phalanx.tests.evolution.first;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;

/** A game as it was when its saves were written. */
@Schema
public interface First {
  enum Side {
    LEFT,
    RIGHT,
    MIDDLE
  }

  @Fragment
  record Stats(int hp, int mana) {}

  @Fragment
  record Place(float x, float y) {}

  @Fragment
  record Speed(float x, float y) {}

  @Fragment
  record Armour(int value, Side side) {}

  @Fragment
  record Life(int years) {}

  @Fragment
  record Purse(String coins) {}

  @Tag
  record Cursed() {}

  @Subsystem
  class Bank {
    public int gold;
    public int debt;
    public float x;
    public float y;
    public int cache;
  }

  @Subsystem
  class Mine {
    public int depth;
  }
}
