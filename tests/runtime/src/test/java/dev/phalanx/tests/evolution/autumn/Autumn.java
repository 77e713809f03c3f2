package dev.phalanx.tests.evolution.autumn;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import java.util.ArrayList;
import java.util.List;

/** The same game afterwards. */
@Schema
public interface Autumn {
  String OLD = "dev.phalanx.tests.evolution.spring.Spring.";

  @Fragment
  @Renamed(from = OLD + "Stats")
  record Stats(int hp, @Renamed(from = "Poison.dose") int poison) {}

  @Fragment(sparse = true)
  record Mana(@Renamed(from = "Stats.mana") long points) {}

  @Fragment(sparse = true)
  @Renamed(from = OLD + "Burn")
  record Burn(int heat) {}

  @Fragment
  @Renamed(from = OLD + "Wound")
  record Wound(int depth) {}

  @Fragment(sparse = true)
  @Renamed(from = OLD + "Poison")
  class Poison {
    public long turns;
    public List<String> cures = new ArrayList<>();
  }

  @Tag
  @Renamed(from = OLD + "Curse")
  record Curse() {}

  @Tag(sparse = true)
  @Renamed(from = OLD + "Charm")
  record Charm() {}

  @Fragment(sparse = true)
  record Wallet(@Indexed int coins) {}

  @Fragment
  @Renamed(from = OLD + "Name")
  record Name(@Indexed String text) {}

  @Fragment
  @Renamed(from = OLD + "Ties")
  record Ties(
      @EntityId(onGone = OnGone.CLEAR) long friend,
      @EntityId(onGone = OnGone.DESTROY) long master) {}

  @Fragment(sparse = true)
  @Renamed(from = OLD + "Target")
  record Target(@Indexed @EntityId(onGone = OnGone.REMOVE) long entity) {}
}
