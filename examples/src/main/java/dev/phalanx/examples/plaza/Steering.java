package dev.phalanx.examples.plaza;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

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
    boolean stands =
        mood.feeling() == Feeling.LOOKING
            || (route.leg() == Leg.WAITING && distance < Route.QUEUE_RADIUS);
    float pace = (flees ? FLIGHT_SPEED : stands ? 0 : gait.speed()) / distance;
    v.setX(v.x() + (dx * pace - v.x()) * AGILITY * tick.delta());
    v.setY(v.y() + (dy * pace - v.y()) * AGILITY * tick.delta());
  }

  @ForEach(parallel = true)
  void avoid(PositionView p, VelocityRef v, CrowdQuery.Near near, Tick tick) {
    // Doubles, so that the order of the neighbours does not show in the sums.
    double pushX = 0;
    double pushY = 0;
    for (near.within(p.x(), p.y(), PERSONAL_SPACE); near.next(); ) {
      // The pedestrian finds itself too, which pushes it nowhere.
      float overlap = PERSONAL_SPACE / ((float) Math.sqrt(near.distanceSquared()) + TINY) - 1;
      pushX -= near.dx() * overlap;
      pushY -= near.dy() * overlap;
    }
    v.setX(v.x() + (float) (pushX + SIDESTEP * pushY) * PUSH * tick.delta());
    v.setY(v.y() + (float) (pushY - SIDESTEP * pushX) * PUSH * tick.delta());
  }
}
