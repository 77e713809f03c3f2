package dev.phalanx.host;

import dev.phalanx.annotations.Tag;

/** Marks the hosts that are eased between steps. */
@Tag
record Interpolated() {}
