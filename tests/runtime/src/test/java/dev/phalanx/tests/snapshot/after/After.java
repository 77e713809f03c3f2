package dev.phalanx.tests.snapshot.after;

import dev.phalanx.Lifecycle;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import java.io.DataInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The same game, a few versions on. */
@Schema
public interface After {
  String OLD = "dev.phalanx.tests.snapshot.before.Before.";

  enum Rank {
    CAPTAIN,
    GENERAL,
    @Renamed(from = "PRIVATE")
    RECRUIT,
    SERGEANT
  }

  @Fragment
  @Renamed(from = OLD + "Soldier")
  class Soldier {
    public int morale = 50;
    public double speed;
    public Rank rank = Rank.GENERAL;

    @Renamed(from = "hp")
    public long health;

    public float score;
    @Transient public String nick = "none";
  }

  @Fragment
  @Renamed(from = OLD + "Supplies")
  record Supplies(int wine, int bread, int water) {}

  @Tag(sparse = true)
  @Renamed(from = OLD + "Hidden")
  record Hidden() {}

  @Tag
  @Renamed(from = OLD + "Wounded")
  record Wounded() {}

  @SharedFragment
  @Renamed(from = OLD + "Banner")
  record Banner(long colour, boolean torn) {
    public Banner {
      if (colour < 0) {
        throw new IllegalArgumentException("no such colour");
      }
    }
  }

  @Signal
  @Renamed(from = OLD + "Command")
  record Command(String text, long code) {}

  @Signal
  @Renamed(from = OLD + "Note")
  record Note() {}

  @Processor
  @Renamed(from = OLD + "Staff")
  class Officers implements Lifecycle {
    @Transient public final List<Object> seen = new ArrayList<>();

    @OnSignal
    void carryOut(Command command) {
      seen.add(command);
    }

    @Override
    public void load(DataInput in) throws IOException {
      seen.add(in.readInt());
    }
  }
}
