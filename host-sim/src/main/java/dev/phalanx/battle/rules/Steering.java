package dev.phalanx.battle.rules;

import dev.phalanx.Commands;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.battle.data.Battlefield;
import dev.phalanx.battle.data.Flight;
import dev.phalanx.battle.data.March;
import dev.phalanx.battle.data.MarchView;
import dev.phalanx.battle.data.QuarryView;
import dev.phalanx.battle.data.Shift;
import dev.phalanx.battle.data.UnitType;
import dev.phalanx.battle.data.UnitsQuery;
import dev.phalanx.host.Stages;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.BehaviourView;
import dev.phalanx.host.space.MotionRef;
import dev.phalanx.host.space.TransformView;

/**
 * Sets velocities: as ordered, toward the target or straight on, and away from whoever is too
 * close.
 */
@Processor(group = Stages.Move.class)
final class Steering {
  private static final float PATROL_PACE = 0.7f;
  private static final float BLOCKED_PACE = 0.1f;
  private static final float PUSH_SPEED = 6;
  private static final float TURN_PER_METRE = 1.5f;
  private static final float NEAR_ENOUGH = 1;

  boolean isOn(Shift shift, Tick tick) {
    return shift.isOn(tick);
  }

  // No missile steers. Saying so lets the launches, which take one thread, run beside this.
  @ForEach(
      parallel = true,
      none = {Flight.class, March.class},
      chunkFilter = "isOn")
  void steer(
      TransformView at,
      MotionRef motion,
      BehaviourView behaviour,
      QuarryView quarry,
      UnitType type,
      Battlefield field,
      UnitsQuery.Near neighbours) {

    float wayX = Headings.forwardX(at);
    float wayY = Headings.forwardY(at);
    float speed = 0;
    if (behaviour.state() == BehaviourState.ATTACKING) {
      wayX = quarry.dx();
      wayY = quarry.dy();
      speed = quarry.distance() > type.standOff() ? type.speed() : 0;
    } else if (behaviour.state() == BehaviourState.PATROLLING) {
      speed = type.speed() * PATROL_PACE;
      if (!field.bounds().contains(at.x(), at.y())) {
        wayX = field.bounds().centreX() - at.x();
        wayY = field.bounds().centreY() - at.y();
      }
    }
    head(at, wayX, wayY, speed, type, neighbours, motion);
  }

  @ForEach(parallel = true, none = Flight.class, chunkFilter = "isOn")
  void march(
      @EntityId long unit,
      TransformView at,
      MotionRef motion,
      MarchView march,
      BehaviourView behaviour,
      UnitType type,
      UnitsQuery.Near neighbours,
      Tick tick,
      Commands commands) {
    float wayX = march.x() - at.x();
    float wayY = march.y() - at.y();
    boolean isOver =
        Headings.length(wayX, wayY) < NEAR_ENOUGH
            || tick.time() > march.givesUpAt()
            || behaviour.state() == BehaviourState.DYING;
    if (isOver) {
      commands.remove(unit, March.class);
    }
    head(at, wayX, wayY, isOver ? 0 : type.speed(), type, neighbours, motion);
  }

  private static void head(
      TransformView at,
      float wayX,
      float wayY,
      float speed,
      UnitType type,
      UnitsQuery.Near neighbours,
      MotionRef motion) {
    float scale = 1 / Headings.length(wayX, wayY);
    motion.setWz(turn(at, wayX * scale, wayY * scale) * type.speed() * TURN_PER_METRE);

    keepApart(at, wayX * scale, wayY * scale, speed, type.spacing(), neighbours, motion);
  }

  /** Returns from -1 to 1: how hard to turn, to face a way. */
  private static float turn(TransformView at, float wayX, float wayY) {
    float forwardX = Headings.forwardX(at);
    float forwardY = Headings.forwardY(at);
    float sine = forwardX * wayY - forwardY * wayX;
    return forwardX * wayX + forwardY * wayY > 0 ? sine : Math.copySign(1, sine);
  }

  /** Slows down behind others, so that rear ranks do not crush the front. */
  private static void keepApart(
      TransformView at,
      float wayX,
      float wayY,
      float speed,
      float spacing,
      UnitsQuery.Near neighbours,
      MotionRef motion) {
    float pushX = 0;
    float pushY = 0;
    // The unit finds itself too, but at no distance and so in no direction.
    for (neighbours.within(at.x(), at.y(), spacing); neighbours.next(); ) {
      float overlap = 1 / Headings.length(neighbours.dx(), neighbours.dy()) - 1 / spacing;
      pushX -= neighbours.dx() * overlap;
      pushY -= neighbours.dy() * overlap;
    }
    float pace = pushX * wayX + pushY * wayY < -0.05f ? speed * BLOCKED_PACE : speed;
    motion.setVx(wayX * pace + pushX * PUSH_SPEED);
    motion.setVy(wayY * pace + pushY * PUSH_SPEED);
  }
}
