package dev.phalanx.battle.rules;

import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.Flight;
import dev.phalanx.battle.data.FlightRef;
import dev.phalanx.battle.data.UnitsQuery;
import dev.phalanx.battle.data.Weapon;
import dev.phalanx.battle.scenario.Armoury;
import dev.phalanx.host.Stages;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.entity.Activated;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.MotionRef;
import dev.phalanx.host.space.TransformRef;

/** Launches projectiles at the nearest enemy, and flies them in an arc. */
@Processor(group = Stages.Move.class)
final class Ballistics {
  private static final float GRAVITY = 14;

  /** The target may have moved since the shooter last looked. */
  private static final float LEEWAY = 2;

  @OnSignal
  void launch(
      Activated activated,
      @EntityId long missile,
      TransformRef at,
      MotionRef motion,
      FlightRef flight,
      Weapon weapon,
      Army army,
      UnitsQuery.Near target,
      Armoury armoury,
      Signals<Play> plays) {
    if (!Foes.findNearest(army, at, weapon.range() + LEEWAY, target)) {
      flight.setSeconds(0);
      return;
    }
    float dx = target.dx();
    float dy = target.dy();
    float distance = Headings.length(dx, dy);
    float wayX = dx / distance;
    float wayY = dy / distance;
    float speed = weapon.missileSpeed();
    flight.setSeconds(distance / speed);
    motion.set(new Motion(wayX * speed, wayY * speed, GRAVITY * flight.seconds() / 2, 0, 0, 0));
    at.setQz(Headings.qz(wayX, wayY));
    at.setQw(Headings.qw(wayX));
    if (weapon.blast() > 0) {
      plays.send(missile, armoury.effects().blaze());
    }
  }

  @ForEach(parallel = true, all = Flight.class)
  void fly(TransformRef at, MotionRef motion, Tick tick) {
    motion.setVz(motion.vz() - GRAVITY * tick.delta());
    at.setX(at.x() + motion.vx() * tick.delta());
    at.setY(at.y() + motion.vy() * tick.delta());
    at.setZ(at.z() + motion.vz() * tick.delta());
  }
}
