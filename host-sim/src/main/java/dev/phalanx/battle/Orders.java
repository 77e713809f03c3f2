package dev.phalanx.battle;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.annotations.Query;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.Battlefield;
import dev.phalanx.battle.data.Bounds;
import dev.phalanx.battle.data.Fallen;
import dev.phalanx.battle.data.Health;
import dev.phalanx.battle.data.March;
import dev.phalanx.battle.data.Marker;
import dev.phalanx.battle.data.MarkerView;
import dev.phalanx.battle.data.Order;
import dev.phalanx.battle.data.UnitType;
import dev.phalanx.host.space.TransformView;
import java.util.LinkedHashMap;
import java.util.Map;

/** Turns a player's order into a marker, and a march for each unit that it reaches. */
final class Orders {
  /** A march may take this many times as long as with a clear way. */
  private static final float PATIENCE = 2;

  @Query
  interface Markers {
    MarkerView marker();

    Army army();
  }

  @Query(all = Health.class, none = Fallen.class)
  interface Troops {
    TransformView at();

    UnitType type();

    Army army();
  }

  private Orders() {}

  static void give(World world, Army army, Order order) {
    if (order.number() <= 0) {
      return;
    }
    Marker marker = new Marker(order, world.clock().time());
    long last = markerOf(world, army);
    if (last == Entities.NONE) {
      world.spawn(marker, army);
    } else if (world.get(last, Marker.class).order().equals(order)) {
      return;
    } else {
      world.set(last, marker);
    }
    marchesFor(world, army, order).forEach((unit, march) -> world.add(unit, march));
  }

  private static long markerOf(World world, Army army) {
    long[] found = {Entities.NONE};
    Orders_MarkersQuery.of(world)
        .forEach(row -> found[0] = row.army().equals(army) ? row.entity() : found[0]);
    return found[0];
  }

  /** All go the same way and as far, so they keep their formation. */
  private static Map<Long, March> marchesFor(World world, Army army, Order order) {
    Bounds field = world.subsystem(Battlefield.class).bounds();
    float wayX = field.nearestX(order.toX()) - order.fromX();
    float wayY = field.nearestY(order.toY()) - order.fromY();
    double metres = PATIENCE * Math.sqrt(wayX * wayX + wayY * wayY);
    double now = world.clock().time();
    Map<Long, March> marches = new LinkedHashMap<>();
    Orders_TroopsQuery.of(world)
        .forEach(
            unit -> {
              float dx = unit.at().x() - order.fromX();
              float dy = unit.at().y() - order.fromY();
              float speed = unit.type().speed();
              if (dx * dx + dy * dy <= Order.REACH * Order.REACH
                  && speed > 0
                  && unit.army().equals(army)) {
                marches.put(
                    unit.entity(),
                    new March(unit.at().x() + wayX, unit.at().y() + wayY, now + metres / speed));
              }
            });
    return marches;
  }
}
