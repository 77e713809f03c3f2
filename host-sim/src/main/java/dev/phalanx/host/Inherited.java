package dev.phalanx.host;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.host.space.Interpolation;
import dev.phalanx.host.space.Motion;

/** What an interpolated host takes from the entity at the root of its tree. */
@Fragment(presentation = true)
record Inherited(Motion motion, Interpolation easing) {}
