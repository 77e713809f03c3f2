package dev.phalanx.examples.pasture;

import dev.phalanx.annotations.Fragment;

@Fragment
record Position(float x, float y) {}
