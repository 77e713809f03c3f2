package dev.phalanx.host.internal.frame;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.host.space.Transform;

/**
 * An interpolated host's transform on screen.
 *
 * @param serial the life of the host that it was worked out for
 */
@Fragment(presentation = true)
@Renamed(from = "dev.phalanx.host.Shown")
public record Shown(Transform at, long serial) {}
