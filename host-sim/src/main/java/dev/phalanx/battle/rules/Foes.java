package dev.phalanx.battle.rules;

import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.UnitsQuery;
import dev.phalanx.host.space.TransformView;
import java.util.List;
import java.util.function.Predicate;

/** Finds enemies. */
final class Foes {
  // By army. They capture nothing, so a search allocates nothing.
  private static final List<Predicate<UnitsQuery.Near>> TESTS =
      List.of(unit -> unit.army().index() != 0, unit -> unit.army().index() != 1);

  private Foes() {}

  /** Moves a cursor to an army's nearest foe, and returns whether there is one within a radius. */
  static boolean findNearest(Army army, TransformView at, float radius, UnitsQuery.Near near) {
    near.nearest(at.x(), at.y(), radius, 1, TESTS.get(army.index()));
    return near.next();
  }
}
