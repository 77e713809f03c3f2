package dev.phalanx.host.sim;

import dev.phalanx.host.space.Interpolation;
import dev.phalanx.host.space.InterpolationLookup;
import dev.phalanx.host.space.MeshTilt;
import dev.phalanx.host.space.MeshTiltLookup;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.MotionLookup;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.TransformLookup;

/**
 * Works out a host's transform from what it follows. Each method leaves it in the scratch pose too,
 * and returns whether it differs from the last step's.
 */
final class Resolver {
  private Resolver() {}

  /** Returns whether a root's entity is gone, or has been recycled since the host first saw it. */
  static boolean isGone(HostStateRef state, TransformLookup transforms, SpawnedLookup spawned) {
    long source = state.source();
    if (!transforms.has(source)) {
      return true;
    }
    long life = state.sourceLife();
    if (life == HostState.NOT_SEEN && !spawned.has(source)) {
      state.setSourceLife(0);
      return false;
    }
    if (life == HostState.NOT_SEEN) {
      state.setSourceLife(spawned.life(source));
      return spawned.life(source) == 0;
    }
    return life != 0 && (!spawned.has(source) || spawned.life(source) != life);
  }

  static boolean followEntity(
      long source,
      HostPoseRef host,
      ChunkRules rules,
      Pose scratch,
      TransformLookup transforms,
      MeshTiltLookup tilts) {
    scratch.set(transforms.get(source));
    if (tilts.has(source)) {
      MeshTilt tilt = tilts.get(source);
      scratch.turn(tilt.qx(), tilt.qy(), tilt.qz(), tilt.qw());
    }
    return place(host, rules, scratch);
  }

  /** Returns whether the velocities or the interpolation settings have changed. */
  static boolean inheritFromEntity(
      long source, HostPoseRef host, MotionLookup motions, InterpolationLookup easings) {
    boolean isNewMotion =
        motions.has(source) ? inherit(host, motions.get(source)) : inherit(host, Motion.NONE);
    boolean isNewEasing =
        easings.has(source)
            ? inherit(host, easings.rate(source), easings.snapDistance(source))
            : inherit(host, Interpolation.DEFAULT.rate(), Interpolation.DEFAULT.snapDistance());
    return isNewMotion || isNewEasing;
  }

  static boolean followParent(
      HostPoseView parent, HostPoseRef host, ChunkRules rules, Pose scratch) {
    host.setMotion(parent.motion());
    inherit(host, parent.easingRate(), parent.easingSnapDistance());
    HostPoses.read(parent, scratch);
    return place(host, rules, scratch);
  }

  private static boolean place(HostPoseRef host, ChunkRules rules, Pose pose) {
    if (rules.isOffset) {
      pose.compose(rules.relative);
    }
    if (pose.x == host.atX()
        && pose.y == host.atY()
        && pose.z == host.atZ()
        && pose.qx == host.atQx()
        && pose.qy == host.atQy()
        && pose.qz == host.atQz()
        && pose.qw == host.atQw()
        && pose.scaleX == host.atScaleX()
        && pose.scaleY == host.atScaleY()
        && pose.scaleZ == host.atScaleZ()) {
      return false;
    }
    host.setAtX(pose.x);
    host.setAtY(pose.y);
    host.setAtZ(pose.z);
    host.setAtQx(pose.qx);
    host.setAtQy(pose.qy);
    host.setAtQz(pose.qz);
    host.setAtQw(pose.qw);
    host.setAtScaleX(pose.scaleX);
    host.setAtScaleY(pose.scaleY);
    host.setAtScaleZ(pose.scaleZ);
    return true;
  }

  private static boolean inherit(HostPoseRef host, Motion motion) {
    if (motion.vx() == host.motionVx()
        && motion.vy() == host.motionVy()
        && motion.vz() == host.motionVz()
        && motion.wx() == host.motionWx()
        && motion.wy() == host.motionWy()
        && motion.wz() == host.motionWz()) {
      return false;
    }
    host.setMotion(motion);
    return true;
  }

  private static boolean inherit(HostPoseRef host, float rate, float snapDistance) {
    if (rate == host.easingRate() && snapDistance == host.easingSnapDistance()) {
      return false;
    }
    host.setEasingRate(rate);
    host.setEasingSnapDistance(snapDistance);
    return true;
  }
}
