package dev.phalanx.tests.packing.old;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import java.util.List;
import java.util.Set;

/** A game as it was saved. */
@Schema
public interface Old {
  enum Sort {
    SWORD,
    WAND,
    KEY
  }

  record Item(Sort sort, short count, String maker) {}

  @Fragment
  record Bag(List<Item> items, Set<Sort> known, List<Integer> notes) {}

  record Spot(float x, float y) {}

  @Fragment
  record Home(Spot at) {}

  @Fragment
  record Curse(@EntityId long by) {}

  @Processor
  final class Cursing {
    @Execute
    void run() {}
  }

  @Processor
  final class Gone {
    @Execute
    void run() {}
  }
}
