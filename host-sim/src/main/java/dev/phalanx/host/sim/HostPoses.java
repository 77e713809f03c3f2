package dev.phalanx.host.sim;

import dev.phalanx.host.space.Pose;

/** Reads hosts' transforms without allocating. */
public final class HostPoses {
  private HostPoses() {}

  /** Copies a host's true transform into a pose. */
  public static void read(HostPoseView host, Pose into) {
    into.setLocation(host.atX(), host.atY(), host.atZ());
    into.setRotation(host.atQx(), host.atQy(), host.atQz(), host.atQw());
    into.setScale(host.atScaleX(), host.atScaleY(), host.atScaleZ());
  }
}
