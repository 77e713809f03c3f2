package dev.phalanx.zones.crowd;

import dev.phalanx.annotations.Fragment;

@Fragment
record Velocity(float x, float y) {}
