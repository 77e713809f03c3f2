package dev.phalanx.benchmarks.phalanx.tree;

import dev.phalanx.benchmarks.game.Picks;
import dev.phalanx.benchmarks.game.Script;
import dev.phalanx.benchmarks.phalanx.data.VelocityLookup;
import dev.phalanx.benchmarks.phalanx.units.UnitsTrial;
import dev.phalanx.benchmarks.trial.Trial;

/** Moves a few roots, then places every node, or only the nodes below those roots. */
public final class TreeTrial extends UnitsTrial {
  private final VelocityLookup.Writable offsets = VelocityLookup.Writable.of(world);
  private final Picks picks;

  private TreeTrial(int count, boolean onlyMoved) {
    super(onlyMoved ? Trees_StillTreesSchema.builder() : TreesSchema.builder(), count);
    picks = Script.movedTrees(count);
    spawnAll(UNIT);
    for (int i = 0; i < count; i++) {
      if (Script.parent(i) != Script.NO_PARENT) {
        world.setParent(units[i], units[Script.parent(i)]);
      }
    }
  }

  public static Trial everyNode(int count) {
    return new TreeTrial(count, false);
  }

  public static Trial still(int count) {
    return new TreeTrial(count, true);
  }

  @Override
  public void run() {
    for (int tree : picks.next()) {
      long root = units[tree * Script.TREE];
      offsets.setX(root, offsets.x(root) + 1);
    }
    super.run();
  }
}
