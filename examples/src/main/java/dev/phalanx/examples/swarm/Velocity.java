package dev.phalanx.examples.swarm;

import dev.phalanx.annotations.Fragment;

@Fragment
record Velocity(float x, float y, float z) {}
