package dev.phalanx.host.sim;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.space.Interpolation;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;

/** A host's true transform in this step, with what it has inherited from its root. */
@Fragment
public record HostPose(Transform at, Motion motion, Interpolation easing) {
  static HostPose anchored(Transform anchor, HostConfig config) {
    return new HostPose(
        new Pose().set(anchor).compose(config.settings().relative()).toTransform(),
        Motion.NONE,
        Interpolation.DEFAULT);
  }
}
