package dev.phalanx.host.sim;

import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.TransformRef;

/** Reads hosts' transforms without allocating. */
public final class HostPoses {
  private HostPoses() {}

  /** Copies a host's true transform into a pose. */
  public static void read(HostPoseView host, Pose into) {
    into.setLocation(host.atX(), host.atY(), host.atZ());
    into.setRotation(host.atQx(), host.atQy(), host.atQz(), host.atQw());
    into.setScale(host.atScaleX(), host.atScaleY(), host.atScaleZ());
  }

  static void copy(HostPoseLookup poses, long host, TransformRef to) {
    to.setX(poses.atX(host));
    to.setY(poses.atY(host));
    to.setZ(poses.atZ(host));
    to.setQx(poses.atQx(host));
    to.setQy(poses.atQy(host));
    to.setQz(poses.atQz(host));
    to.setQw(poses.atQw(host));
    to.setScaleX(poses.atScaleX(host));
    to.setScaleY(poses.atScaleY(host));
    to.setScaleZ(poses.atScaleZ(host));
  }
}
