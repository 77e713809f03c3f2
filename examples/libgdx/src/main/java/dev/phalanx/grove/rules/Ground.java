package dev.phalanx.grove.rules;

import com.badlogic.gdx.math.Vector2;
import dev.phalanx.host.space.MotionRef;
import dev.phalanx.host.space.TransformView;

/** Geometry in the plane. */
final class Ground {
  private Ground() {}

  static float distance(TransformView a, TransformView b) {
    return Vector2.dst(a.x(), a.y(), b.x(), b.y());
  }

  /** Sets a velocity along a direction of any length. With no direction, it stops. */
  static void head(MotionRef motion, float x, float y, float speed) {
    float length = Vector2.len(x, y);
    float scale = length == 0 ? 0 : speed / length;
    motion.setVx(x * scale);
    motion.setVy(y * scale);
  }
}
