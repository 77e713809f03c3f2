package dev.phalanx.grove.rules;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.grove.data.Field;
import dev.phalanx.grove.data.Solid;
import dev.phalanx.grove.data.SolidView;
import dev.phalanx.grove.data.WizardView;
import dev.phalanx.host.Stages;
import dev.phalanx.host.space.MotionRef;
import dev.phalanx.host.space.MotionView;
import dev.phalanx.host.space.TransformRef;
import dev.phalanx.host.space.TransformView;
import org.jspecify.annotations.Nullable;

/** Moves everything, and keeps solids apart and the wizard on the field. */
@Processor(group = Stages.Move.class)
final class Movement {
  private static final float MARGIN = 8;

  @Query
  interface Solids {
    SolidView solid();

    TransformView at();
  }

  @ForEach(parallel = true, none = Solid.class)
  void fly(TransformRef at, MotionView motion, Tick tick) {
    at.setX(at.x() + motion.vx() * tick.delta());
    at.setY(at.y() + motion.vy() * tick.delta());
  }

  // Every pair is tried, which suits a few hundred. For more, keep a grid in a subsystem.
  @ForEach
  void walk(
      TransformRef at,
      MotionRef motion,
      SolidView solid,
      @IfPresent @Nullable WizardView wizard,
      Movement_SolidsQuery solids,
      Tick tick) {
    float fromX = at.x();
    float fromY = at.y();
    fly(at, motion, tick);
    solids.forEach(other -> keepAway(at, other.at(), solid.radius() + other.solid().radius()));
    if (wizard != null) {
      at.setX(Math.max(MARGIN, Math.min(Field.WIDTH - MARGIN, at.x())));
      at.setY(Math.max(MARGIN, Math.min(Field.HEIGHT - 3 * MARGIN, at.y())));
    }
    // The display predicts from the velocity, so it must be the one that was achieved.
    motion.setVx((at.x() - fromX) / tick.delta());
    motion.setVy((at.y() - fromY) / tick.delta());
  }

  private static void keepAway(TransformRef at, TransformView other, float reach) {
    float distance = Ground.distance(at, other);
    // A solid also meets itself, at no distance.
    if (distance > 0 && distance < reach) {
      at.setX(other.x() + (at.x() - other.x()) * reach / distance);
      at.setY(other.y() + (at.y() - other.y()) * reach / distance);
    }
  }
}
