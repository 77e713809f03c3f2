package dev.phalanx.tests.packing.now;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Inline;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.annotations.Schema;
import java.util.List;

/** The same game, later. */
@Schema
public interface Now {
  enum Sort {
    KEY,
    @Renamed(from = "SWORD")
    BLADE
  }

  record Item(@Renamed(from = "count") long amount, float weight, Sort sort) {}

  @Fragment(sparse = true)
  @Renamed(from = "dev.phalanx.tests.packing.old.Old.Bag")
  @SuppressWarnings("ArrayRecordComponent")
  record Pack(List<Item> items, List<Sort> known, double[] notes) {}

  final class Vector {
    public float x;
    public float y;
  }

  @Fragment
  @Renamed(from = "dev.phalanx.tests.packing.old.Old.Home")
  final class Home {
    @Inline public final Vector at = new Vector();
  }

  @Fragment
  record Grudge(@EntityId long against) {}

  @Processor
  @Renamed(from = "dev.phalanx.tests.packing.old.Old.Cursing")
  final class Hexing {
    @Execute
    void run() {}
  }
}
