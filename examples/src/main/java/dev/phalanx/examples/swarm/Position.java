package dev.phalanx.examples.swarm;

import dev.phalanx.annotations.Fragment;

@Fragment
record Position(float x, float y, float z) {}
