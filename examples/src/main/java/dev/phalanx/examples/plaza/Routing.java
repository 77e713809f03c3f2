package dev.phalanx.examples.plaza;

import dev.phalanx.Chunk;
import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Processor;

/** Moves each pedestrian on to its route's next leg: a state machine. */
@Processor(before = Steering.class)
class Routing {
  @ForEachChunk(parallel = true)
  void advance(Chunk chunk, PositionColumns p, RouteColumns.Writable routes, City city, Tick tick) {
    boolean eastWest = City.isGreen(true, tick.time());
    boolean northSouth = City.isGreen(false, tick.time());
    for (int row = 0; row < chunk.size(); row++) {
      float dx = routes.goalX(row) - p.x(row);
      float dy = routes.goalY(row) - p.y(row);
      boolean isGreen = routes.stepX(row) != 0 ? eastWest : northSouth;
      if (Route.ends(routes.leg(row), dx * dx + dy * dy, isGreen)) {
        routes.set(row, routes.get(row).next(city));
      }
    }
  }
}
