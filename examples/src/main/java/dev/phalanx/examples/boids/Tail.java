package dev.phalanx.examples.boids;

import dev.phalanx.annotations.Fragment;

/** Where a boid's tail ends, relative to its head. */
@Fragment(presentation = true)
record Tail(float x, float y) {}
