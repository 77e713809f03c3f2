package dev.phalanx.benchmarks.phalanx.units;

import dev.phalanx.annotations.Fragment;

/** The rest of a unit. Most of it only takes up room, and has to move with the row. */
@Fragment
public record Extra(float a, float b, float c, float d, float e, float f, float g, float h) {}
