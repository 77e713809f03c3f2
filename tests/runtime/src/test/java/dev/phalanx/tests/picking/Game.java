package dev.phalanx.tests.picking;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema
interface Game {}

@Fragment
record Depth(double value) {}

@Fragment
record Bag(List<String> items) {}

@Fragment(sparse = true)
record Glow(int strength) {}

@SharedFragment
record Team(int number) {}

@Tag
record Player() {}

@Tag(sparse = true)
record Hidden() {}

@Query(all = Player.class)
interface Players {
  DepthRef depth();

  @IfPresent
  @Nullable GlowRef glow();

  @IfPresent
  @Nullable BagRef bag();

  @IfPresent
  @Nullable Team team();

  default boolean isDeep() {
    return depth().value() > 10;
  }
}

@Query
interface All {
  DepthView depth();

  @IfPresent
  @Nullable Team team();
}

@Query(none = Hidden.class)
interface Shown {
  DepthRef depth();

  @IfPresent
  @Nullable GlowView glow();
}

@Subsystem
@Transient
final class Seen {
  final List<Long> depths = new ArrayList<>();
  final List<Long> bags = new ArrayList<>();
}

@Processor
final class Watching {
  @ForEach(changed = Depth.class)
  void depths(@EntityId long entity, @Write Seen seen) {
    seen.depths.add(entity);
  }

  @ForEach(changed = Bag.class)
  void bags(@EntityId long entity, @Write Seen seen) {
    seen.bags.add(entity);
  }
}

@Fragment
record Rank(int value) {}

@Processor(autoRegister = false)
final class Ranking {
  @ForEach(parallel = true)
  void rank(@EntityId long entity, RankRef rank, AllQuery all) {
    int[] before = {0};
    double own = all.get(entity).depth().value();
    all.forEachSorted(
        row -> row.depth().value(),
        row -> {
          if (row.depth().value() == own) {
            rank.setValue(before[0]);
          }
          before[0]++;
        });
  }
}
