package dev.phalanx.host.sim;

import dev.phalanx.annotations.Tag;

/** Marks the hosts that are eased between steps. */
@Tag
public record Interpolated() {}
