package dev.phalanx.host.internal.frame;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.host.space.Interpolation;
import dev.phalanx.host.space.Motion;

/** What an interpolated host takes from the entity at the root of its tree. */
@Fragment(presentation = true)
@Renamed(from = "dev.phalanx.host.Inherited")
public record Inherited(Motion motion, Interpolation easing) {}
