package dev.phalanx.tests.evolution.second;

import dev.phalanx.Lifecycle;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The same game after the changes that games make. */
@Schema
public interface Second {
  String OLD = "dev.phalanx.tests.evolution.first.First.";

  enum Side {
    @Renamed(from = "RIGHT")
    LEFT,
    @Renamed(from = {"LEFT", "MIDDLE"})
    RIGHT
  }

  record Vec(float x, float y) {}

  @Fragment
  @Renamed(from = OLD + "Stats")
  record Stats(int hp, int mana) {}

  /** Split off, while its old name is used again. */
  @Fragment
  class Mana {
    @Renamed(from = "Stats.mana")
    public long points;

    public int regeneration = 3;
  }

  /** Its own fields are gathered into one record, and another fragment's into a second. */
  @Fragment
  @Renamed(from = OLD + "Place")
  record Body(@Renamed(from = "Place") Vec at, @Renamed(from = "Speed") Vec speed) {}

  @Fragment
  @Renamed(from = OLD + "Armour")
  record Armour(@Renamed(from = "value") int max, int value, Side side) {}

  @Fragment
  @Renamed(from = {OLD + "Life", "Life"})
  record Age(int years) {}

  @Fragment
  record Life(int years) {}

  @Fragment
  record Wallet(int coins) {}

  @Tag(sparse = true)
  record Doomed() {}

  @SharedFragment
  record Caste(int level) {}

  @Subsystem
  @Renamed(from = OLD + "Bank")
  class Bank {
    public long gold;
    public int interest = 5;
    @Transient public int cache;

    @Renamed(from = "Bank")
    public @Nullable Vec vault;
  }

  @Subsystem
  class Lender {
    @Renamed(from = "Bank.debt")
    public int owed;
  }

  /** Has come to save itself, which covers the field that generated code saved before. */
  @Subsystem
  @Renamed(from = OLD + "Mine")
  class Mine implements Lifecycle {
    public int depth;
    public int shafts = 1;

    @Override
    public void save(DataOutput out) throws IOException {
      out.writeInt(depth);
      out.writeInt(shafts);
    }

    @Override
    public void load(DataInput in) throws IOException {
      depth = in.readInt();
      shafts = in.readInt();
    }
  }
}
