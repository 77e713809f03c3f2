package dev.phalanx.examples.plaza;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.gameplay.spatial.Points;
import dev.phalanx.gameplay.spatial.SpatialGrid;

/** Turns each pedestrian towards its goal or away from danger, and away from its neighbours. */
@Processor(before = Movement.class)
public class Steering {
  public static final float PERSONAL_SPACE = 1;
  public static final float AGILITY = 4;
  public static final float FLIGHT_SPEED = 4;
  public static final float PUSH = 16;

  /** The share of a push that goes sideways, so that two who meet head on pass each other. */
  public static final float SIDESTEP = 0.4f;

  /** Keeps a division by a distance finite. */
  public static final float TINY = 1e-4f;

  @ForEach(parallel = true)
  void head(PositionView p, VelocityRef v, RouteView route, MoodView mood, Gait gait, Tick tick) {
    boolean flees = mood.feeling() == Feeling.FLEEING;
    float dx = flees ? p.x() - mood.dangerX() : route.goalX() - p.x();
    float dy = flees ? p.y() - mood.dangerY() : route.goalY() - p.y();
    float distance = (float) Math.sqrt(dx * dx + dy * dy) + TINY;
    boolean stands = route.leg() == Leg.WAITING && distance < Route.QUEUE_RADIUS;
    float pace = (flees ? FLIGHT_SPEED : stands ? 0 : gait.speed()) / distance;
    v.setX(v.x() + (dx * pace - v.x()) * AGILITY * tick.delta());
    v.setY(v.y() + (dy * pace - v.y()) * AGILITY * tick.delta());
  }

  @ForEach(parallel = true)
  void avoid(PositionView p, VelocityRef v, Nearby nearby, Points others, Tick tick) {
    // The pedestrian finds itself too, which pushes it nowhere.
    nearby.grid.within(p.x(), p.y(), PERSONAL_SPACE, SpatialGrid.ANY, others);
    if (others.size() == 1) {
      return;
    }
    float pushX = 0;
    float pushY = 0;
    for (int i = 0; i < others.size(); i++) {
      float dx = p.x() - others.x(i);
      float dy = p.y() - others.y(i);
      float overlap = PERSONAL_SPACE / ((float) Math.sqrt(dx * dx + dy * dy) + TINY) - 1;
      pushX += dx * overlap;
      pushY += dy * overlap;
    }
    v.setX(v.x() + (pushX + SIDESTEP * pushY) * PUSH * tick.delta());
    v.setY(v.y() + (pushY - SIDESTEP * pushX) * PUSH * tick.delta());
  }
}
