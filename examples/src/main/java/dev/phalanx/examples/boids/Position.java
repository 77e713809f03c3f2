package dev.phalanx.examples.boids;

import dev.phalanx.annotations.Fragment;

@Fragment
record Position(float x, float y) {}
