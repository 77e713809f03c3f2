package dev.phalanx.examples.swarm;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import org.jspecify.annotations.Nullable;

/**
 * Projects the stars onto the film. It runs by hand, once, after the last tick. The bulge, which
 * has no heat, is golden.
 */
@Processor(presentation = true, autoRegister = false)
class Camera {
  private static final float TILT_COS = 0.66f;
  private static final float TILT_SIN = 0.75f;
  private static final float ROLL_COS = 0.94f;
  private static final float ROLL_SIN = -0.34f;

  @ForEach
  void expose(
      PositionView p,
      BrightnessView brightness,
      @IfPresent @Nullable HeatView heat,
      @Write Film film) {
    float up = p.y() * TILT_COS + p.z() * TILT_SIN;
    float x = p.x() * ROLL_COS - up * ROLL_SIN;
    float y = p.x() * ROLL_SIN + up * ROLL_COS;
    float light = brightness.value();
    if (heat == null) {
      film.expose(x, y, light * 2.2f, light * 1.45f, light * 0.75f);
    } else {
      float young = Math.min(1, heat.value());
      film.expose(
          x,
          y,
          light * (0.85f + 0.15f * young),
          light * (0.62f + 1.2f * young),
          light * (0.58f + 3.6f * young));
    }
  }
}
