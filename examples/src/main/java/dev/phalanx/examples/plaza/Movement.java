package dev.phalanx.examples.plaza;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor
class Movement {
  @ForEach(parallel = true)
  void move(PositionRef p, VelocityRef v, RouteView route, MoodView mood, City city, Tick tick) {
    if (mood.feeling() == Feeling.STUNNED) {
      v.setX(0);
      v.setY(0);
    } else {
      p.setX(City.confine(p.x() + v.x() * tick.delta(), route.leg(), route.goalX(), city.width()));
      p.setY(City.confine(p.y() + v.y() * tick.delta(), route.leg(), route.goalY(), city.height()));
    }
  }
}
