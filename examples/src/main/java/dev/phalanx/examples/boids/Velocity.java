package dev.phalanx.examples.boids;

import dev.phalanx.annotations.Fragment;

@Fragment
record Velocity(float x, float y) {}
