package dev.phalanx.examples.boids;

import dev.phalanx.annotations.Fragment;

/** Kept apart from the velocity, which the neighbours are reading meanwhile. */
@Fragment
record Acceleration(float x, float y) {}
