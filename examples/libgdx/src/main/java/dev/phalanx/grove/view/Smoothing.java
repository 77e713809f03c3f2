package dev.phalanx.grove.view;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.grove.data.SpriteRef;
import dev.phalanx.host.Frame;
import dev.phalanx.host.HostLoop;
import dev.phalanx.host.entity.SpawnedView;
import dev.phalanx.host.space.Interpolation;
import dev.phalanx.host.space.MotionView;
import dev.phalanx.host.space.TransformView;
import org.jspecify.annotations.Nullable;

/**
 * Places sprites between steps. It predicts from the velocity and eases the error away, as the host
 * layer does, so that a sprite and the effects on it stay together.
 */
@Processor(group = Frame.class, presentation = true)
public final class Smoothing {
  private static final long ONLY_LIFE = -1;

  @ForEach(parallel = true)
  void place(
      SpriteRef sprite,
      TransformView at,
      @IfPresent @Nullable MotionView motion,
      @IfPresent @Nullable SpawnedView pooled,
      HostLoop loop,
      Tick frame) {
    float vx = motion == null ? 0 : motion.vx();
    float vy = motion == null ? 0 : motion.vy();
    float x = at.x() + vx * loop.sinceStep();
    float y = at.y() + vy * loop.sinceStep();
    float errorX = sprite.positionX() + vx * frame.delta() - x;
    float errorY = sprite.positionY() + vy * frame.delta() - y;

    // A reused bolt must not glide in from where its last life ended.
    long life = pooled == null ? ONLY_LIFE : pooled.life();
    boolean snaps =
        sprite.life() != life || Math.hypot(errorX, errorY) > Interpolation.DEFAULT.snapDistance();
    float left = snaps ? 0 : (float) Math.exp(-Interpolation.DEFAULT.rate() * frame.delta());
    sprite.setPositionX(x + errorX * left);
    sprite.setPositionY(y + errorY * left);
    sprite.setLife(life);
  }
}
