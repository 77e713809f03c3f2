package dev.phalanx.benchmarks.phalanx.units;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;

/** The unit that this one is after. */
@Fragment
public record Target(@EntityId long prey) {}
