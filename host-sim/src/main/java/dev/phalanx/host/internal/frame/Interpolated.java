package dev.phalanx.host.internal.frame;

import dev.phalanx.annotations.Renamed;
import dev.phalanx.annotations.Tag;

/** Marks the hosts that are eased between steps. */
@Tag
@Renamed(from = "dev.phalanx.host.Interpolated")
public record Interpolated() {}
