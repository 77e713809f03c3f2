package dev.phalanx.benchmarks.hosts;

import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.space.Interpolation;
import dev.phalanx.host.space.MeshTilt;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import org.jspecify.annotations.Nullable;

/** The oracle's agent, spawned thing or host. A pose only holds its numbers: the maths is here. */
class Body {
  final Pose pose = new Pose();
  Motion motion = Motion.NONE;
  Interpolation easing = Interpolation.DEFAULT;
  @Nullable MeshTilt tilt;
  @Nullable BehaviourState state;
  boolean isGone;

  /** For a thing, the host that spawned it. */
  @Nullable PlainHost owner;

  /** Moves to an offset from a base that may be tilted, and returns whether that is a change. */
  final boolean moveTo(Pose base, @Nullable MeshTilt lean, Transform offset) {
    float i = base.qx;
    float j = base.qy;
    float k = base.qz;
    float r = base.qw;
    if (lean != null) {
      i = base.qw * lean.qx() + lean.qw() * base.qx + (base.qy * lean.qz() - base.qz * lean.qy());
      j = base.qw * lean.qy() + lean.qw() * base.qy + (base.qz * lean.qx() - base.qx * lean.qz());
      k = base.qw * lean.qz() + lean.qw() * base.qz + (base.qx * lean.qy() - base.qy * lean.qx());
      r = base.qw * lean.qw() - (base.qx * lean.qx() + base.qy * lean.qy() + base.qz * lean.qz());
    }
    // With u the vector part, v turns into 2 (u.v) u + (r^2 - u.u) v + 2 r (u x v).
    float vx = offset.x() * base.scaleX;
    float vy = offset.y() * base.scaleY;
    float vz = offset.z() * base.scaleZ;
    float along = 2 * (i * vx + j * vy + k * vz);
    float kept = r * r - (i * i + j * j + k * k);
    float x = base.x + along * i + kept * vx + 2 * r * (j * vz - k * vy);
    float y = base.y + along * j + kept * vy + 2 * r * (k * vx - i * vz);
    float z = base.z + along * k + kept * vz + 2 * r * (i * vy - j * vx);
    float qx = r * offset.qx() + offset.qw() * i + (j * offset.qz() - k * offset.qy());
    float qy = r * offset.qy() + offset.qw() * j + (k * offset.qx() - i * offset.qz());
    float qz = r * offset.qz() + offset.qw() * k + (i * offset.qy() - j * offset.qx());
    float qw = r * offset.qw() - (i * offset.qx() + j * offset.qy() + k * offset.qz());
    float scaleX = base.scaleX * offset.scaleX();
    float scaleY = base.scaleY * offset.scaleY();
    float scaleZ = base.scaleZ * offset.scaleZ();
    if (x == pose.x
        && y == pose.y
        && z == pose.z
        && qx == pose.qx
        && qy == pose.qy
        && qz == pose.qz
        && qw == pose.qw
        && scaleX == pose.scaleX
        && scaleY == pose.scaleY
        && scaleZ == pose.scaleZ) {
      return false;
    }
    pose.setLocation(x, y, z);
    pose.setRotation(qx, qy, qz, qw);
    pose.setScale(scaleX, scaleY, scaleZ);
    return true;
  }
}
