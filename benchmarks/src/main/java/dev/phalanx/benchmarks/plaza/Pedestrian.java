package dev.phalanx.benchmarks.plaza;

import static dev.phalanx.examples.display.Scene.DELTA;
import static dev.phalanx.examples.plaza.Steering.AGILITY;
import static dev.phalanx.examples.plaza.Steering.FLIGHT_SPEED;
import static dev.phalanx.examples.plaza.Steering.PERSONAL_SPACE;
import static dev.phalanx.examples.plaza.Steering.PUSH;
import static dev.phalanx.examples.plaza.Steering.SIDESTEP;
import static dev.phalanx.examples.plaza.Steering.TINY;

import dev.phalanx.World;
import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.examples.plaza.City;
import dev.phalanx.examples.plaza.Feeling;
import dev.phalanx.examples.plaza.Gait;
import dev.phalanx.examples.plaza.Leg;
import dev.phalanx.examples.plaza.Mood;
import dev.phalanx.examples.plaza.Pitch;
import dev.phalanx.examples.plaza.Position;
import dev.phalanx.examples.plaza.Route;
import dev.phalanx.examples.plaza.Siren;
import dev.phalanx.examples.plaza.Velocity;
import dev.phalanx.gameplay.spatial.Points;
import dev.phalanx.gameplay.spatial.SpatialGrid;

/** One pedestrian, with all that a step reads in its own fields. */
final class Pedestrian {
  float x;
  float y;

  private final float speed;
  private float velocityX;
  private float velocityY;
  private Feeling feeling;
  private float secondsLeft;
  private float dangerX;
  private float dangerY;
  private Route route;
  // Copied from the route, to save following a reference in every step.
  private Leg leg;
  private float goalX;
  private float goalY;
  private boolean crossesEastWest;

  Pedestrian(World world, long entity) {
    Position position = world.get(entity, Position.class);
    Velocity velocity = world.get(entity, Velocity.class);
    Mood mood = world.get(entity, Mood.class);
    x = position.x();
    y = position.y();
    velocityX = velocity.x();
    velocityY = velocity.y();
    speed = world.get(entity, Gait.class).speed();
    feeling = mood.feeling();
    secondsLeft = mood.secondsLeft();
    dangerX = mood.dangerX();
    dangerY = mood.dangerY();
    take(world.get(entity, Route.class));
  }

  void calmDown() {
    if (feeling != Feeling.CALM) {
      secondsLeft -= DELTA;
      if (secondsLeft <= 0) {
        feeling = Feeling.CALM;
        secondsLeft = 0;
      }
    }
  }

  void hear(Siren siren) {
    if (siren.reaches(x, y) && feeling != Feeling.STUNNED) {
      feeling = Feeling.FLEEING;
      secondsLeft = Siren.FRIGHT_SECONDS;
      dangerX = siren.x();
      dangerY = siren.y();
    }
  }

  void stun(float seconds) {
    feeling = Feeling.STUNNED;
    secondsLeft = seconds;
  }

  void look(City city) {
    if (feeling == Feeling.CALM && Route.isCurious(leg, route.dice())) {
      feeling = Feeling.LOOKING;
      secondsLeft = Pitch.LOOK_SECONDS;
      take(route.next(city));
    }
  }

  void followRoute(City city, boolean eastWestIsGreen, boolean northSouthIsGreen) {
    float dx = goalX - x;
    float dy = goalY - y;
    if (Route.ends(leg, dx * dx + dy * dy, crossesEastWest ? eastWestIsGreen : northSouthIsGreen)) {
      take(route.next(city));
    }
  }

  void walk(City city, SpatialGrid grid, Points others) {
    if (feeling == Feeling.STUNNED) {
      velocityX = 0;
      velocityY = 0;
      return;
    }
    head();
    avoid(grid, others);
    x = City.confine(x + velocityX * DELTA, leg, goalX, city.width());
    y = City.confine(y + velocityY * DELTA, leg, goalY, city.height());
  }

  long digest() {
    return Digest.of(
        x, y, velocityX, velocityY, feeling.ordinal(), secondsLeft, leg.ordinal(), goalX, goalY);
  }

  private void take(Route next) {
    route = next;
    leg = next.leg();
    goalX = next.goalX();
    goalY = next.goalY();
    crossesEastWest = next.stepX() != 0;
  }

  private void head() {
    boolean flees = feeling == Feeling.FLEEING;
    float dx = flees ? x - dangerX : goalX - x;
    float dy = flees ? y - dangerY : goalY - y;
    float distance = (float) Math.sqrt(dx * dx + dy * dy) + TINY;
    boolean stands =
        feeling == Feeling.LOOKING || (leg == Leg.WAITING && distance < Route.QUEUE_RADIUS);
    float pace = (flees ? FLIGHT_SPEED : stands ? 0 : speed) / distance;
    velocityX += (dx * pace - velocityX) * AGILITY * DELTA;
    velocityY += (dy * pace - velocityY) * AGILITY * DELTA;
  }

  private void avoid(SpatialGrid grid, Points others) {
    grid.within(x, y, PERSONAL_SPACE, SpatialGrid.ANY, others);
    if (others.size() == 1) {
      return;
    }
    double pushX = 0;
    double pushY = 0;
    for (int i = 0; i < others.size(); i++) {
      float dx = x - others.x(i);
      float dy = y - others.y(i);
      float overlap = PERSONAL_SPACE / ((float) Math.sqrt(dx * dx + dy * dy) + TINY) - 1;
      pushX += dx * overlap;
      pushY += dy * overlap;
    }
    velocityX += (float) (pushX + SIDESTEP * pushY) * PUSH * DELTA;
    velocityY += (float) (pushY - SIDESTEP * pushX) * PUSH * DELTA;
  }
}
