package dev.phalanx.host;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.host.space.Transform;

/**
 * An interpolated host's transform on screen.
 *
 * @param serial the life of the host that it was worked out for
 */
@Fragment(presentation = true)
record Shown(Transform at, long serial) {}
