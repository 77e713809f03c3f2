package dev.phalanx.tests.parallel.rig;

import dev.phalanx.Commands;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One processor of each sort that the executor tells apart, each doing what a test tells it to. */
@Schema
interface Rig {
  @Fragment
  record Cell(int visits) {}

  @Fragment
  record Fuel(int burnt) {}

  @Tag
  record Litter() {}

  @Query
  interface Fueled {
    Rig_FuelView fuel();
  }

  enum Site {
    LEFT,
    RIGHT,
    PINNED,
    JOIN,
    ROWS,
    FUSED_FIRST,
    FUSED_SECOND
  }

  /** Has a static home because a fused method can take no subsystem. */
  final class Script {
    private static final Map<Site, Runnable> ACTIONS = new ConcurrentHashMap<>();

    private Script() {}

    static void at(Site site, Runnable action) {
      ACTIONS.put(site, action);
    }

    static void clear() {
      ACTIONS.clear();
    }

    static void play(Site site) {
      ACTIONS.getOrDefault(site, () -> {}).run();
    }
  }

  @Processor
  class Left {
    @Execute
    void work(Commands commands) {
      commands.spawn(Litter.class);
      Script.play(Site.LEFT);
    }
  }

  @Processor
  class Right {
    @Execute
    void toil() {
      Script.play(Site.RIGHT);
    }
  }

  @Processor(mainThread = true)
  class Pinned {
    @Execute
    void stay() {
      Script.play(Site.PINNED);
    }
  }

  @Processor(after = {Left.class, Right.class, Pinned.class})
  class Join {
    @Execute
    void join() {
      Script.play(Site.JOIN);
    }
  }

  @Processor(phase = Phase.DURING_PHYSICS, mainThread = true)
  class Rows {
    @ForEach(parallel = true)
    void visit(Rig_CellRef cell) {
      Script.play(Site.ROWS);
      cell.setVisits(cell.visits() + 1);
    }
  }

  @Processor(phase = Phase.FRAME_END, before = Burn.class)
  class Ignite {
    @ForEach(parallel = true)
    void ignite(Rig_FuelRef fuel) {
      Script.play(Site.FUSED_FIRST);
      fuel.setBurnt(fuel.burnt() + 1);
    }
  }

  @Processor(phase = Phase.FRAME_END)
  class Burn {
    @ForEach(parallel = true)
    void burn(Rig_FuelRef fuel) {
      Script.play(Site.FUSED_SECOND);
      fuel.setBurnt(fuel.burnt() + 1);
    }
  }
}
