package dev.phalanx.grove.rules;

import dev.phalanx.host.space.MotionRef;
import dev.phalanx.host.space.TransformView;

/** Geometry in the plane. */
final class Ground {
  private Ground() {}

  static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y);
  }

  static float distance(TransformView a, TransformView b) {
    return length(a.x() - b.x(), a.y() - b.y());
  }

  /** Sets a velocity along a direction of any length. With no direction, it stops. */
  static void head(MotionRef motion, float x, float y, float speed) {
    float length = length(x, y);
    float scale = length == 0 ? 0 : speed / length;
    motion.setVx(x * scale);
    motion.setVy(y * scale);
  }
}
