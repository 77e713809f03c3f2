package dev.phalanx.host.sim;

import dev.phalanx.host.space.InterpolationLookup;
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
    scratch.setLocation(transforms.x(source), transforms.y(source), transforms.z(source));
    scratch.setRotation(
        transforms.qx(source), transforms.qy(source), transforms.qz(source), transforms.qw(source));
    scratch.setScale(
        transforms.scaleX(source), transforms.scaleY(source), transforms.scaleZ(source));
    if (tilts.has(source)) {
      scratch.turn(tilts.qx(source), tilts.qy(source), tilts.qz(source), tilts.qw(source));
    }
    return place(host, rules, scratch);
  }

  static void inheritFromEntity(
      long source, HostPoseRef host, MotionLookup motions, InterpolationLookup easings) {
    if (motions.has(source)) {
      setMotion(
          host,
          motions.vx(source),
          motions.vy(source),
          motions.vz(source),
          motions.wx(source),
          motions.wy(source),
          motions.wz(source));
    } else {
      host.setMotion(Motion.NONE);
    }
    if (easings.has(source)) {
      host.setEasingRate(easings.rate(source));
      host.setEasingSnapDistance(easings.snapDistance(source));
    }
  }

  static boolean followParent(
      HostPoseView parent, HostPoseRef host, ChunkRules rules, Pose scratch) {
    setMotion(
        host,
        parent.motionVx(),
        parent.motionVy(),
        parent.motionVz(),
        parent.motionWx(),
        parent.motionWy(),
        parent.motionWz());
    host.setEasingRate(parent.easingRate());
    host.setEasingSnapDistance(parent.easingSnapDistance());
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

  private static void setMotion(
      HostPoseRef host, float vx, float vy, float vz, float wx, float wy, float wz) {
    host.setMotionVx(vx);
    host.setMotionVy(vy);
    host.setMotionVz(vz);
    host.setMotionWx(wx);
    host.setMotionWy(wy);
    host.setMotionWz(wz);
  }
}
