package dev.phalanx.host;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;

/** A host's true transform in this step. */
@Fragment
record HostPose(Transform at) {
  static HostPose anchored(Transform anchor, HostConfig config) {
    return new HostPose(new Pose().set(anchor).compose(config.settings().relative()).toTransform());
  }
}
