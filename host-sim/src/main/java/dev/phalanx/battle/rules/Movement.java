package dev.phalanx.battle.rules;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.battle.data.Health;
import dev.phalanx.host.space.MotionView;
import dev.phalanx.host.space.TransformRef;

/**
 * Carries units forward by their velocities. It runs before the stages, so that all of those share
 * one index of the units. Two short loops vectorise where one long one may not.
 */
@Processor
final class Movement {
  @ForEach(parallel = true, all = Health.class)
  void advance(TransformRef at, MotionView motion, Tick tick) {
    at.setX(at.x() + motion.vx() * tick.delta());
    at.setY(at.y() + motion.vy() * tick.delta());
  }

  @ForEach(parallel = true, all = Health.class)
  void turn(TransformRef at, MotionView motion, Tick tick) {
    float half = motion.wz() * tick.delta() / 2;
    float qz = at.qz() + at.qw() * half;
    float qw = at.qw() - at.qz() * half;
    // One step of Newton's method keeps the length at 1, since it never strays far.
    float correction = 1.5f - 0.5f * (qz * qz + qw * qw);
    at.setQz(qz * correction);
    at.setQw(qw * correction);
  }
}
