package dev.phalanx.host.internal.state;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;

/**
 * A host's true transform in this step.
 *
 * @param moved whether it changed when the host was last placed, so that its things must follow.
 *     Clearing it is a change too, so a tree is placed once more after its root has stopped
 */
@Fragment
@Renamed(from = "dev.phalanx.host.HostPose")
public record HostPose(
    Transform at, @Renamed(from = "dev.phalanx.host.HostState.moved") boolean moved) {
  public static HostPose anchored(Transform anchor, HostConfig config) {
    return new HostPose(
        new Pose().set(anchor).compose(config.settings().relative()).toTransform(), false);
  }
}
