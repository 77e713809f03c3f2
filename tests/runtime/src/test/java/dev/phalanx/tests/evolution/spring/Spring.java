package dev.phalanx.tests.evolution.spring;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Schema;

/** A game before it changed its mind about what is sparse and what is indexed. */
@Schema
public interface Spring {
  @Fragment
  record Stats(int hp, int mana) {}

  @Fragment
  record Burn(int heat) {}

  @Fragment(sparse = true)
  record Wound(int depth) {}

  @Fragment(sparse = true)
  record Poison(int dose, short turns) {}

  @Fragment(sparse = true)
  record Curse(int power) {}

  @Fragment(sparse = true)
  record Charm(int power) {}

  @Fragment(sparse = true)
  record Purse(float dollars) {}

  @Fragment
  record Name(String text) {}

  @Fragment
  record Ties(@EntityId long friend, @EntityId long master) {}

  @Fragment
  record Target(@EntityId long entity) {}
}
