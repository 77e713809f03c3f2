package dev.phalanx.benchmarks.phalanx.data;

import dev.phalanx.annotations.Fragment;

/** One float. A particle keeps its remaining ticks here. */
@Fragment
public record Health(float value) {}
