package dev.phalanx.examples.queries;

import dev.phalanx.annotations.Fragment;

@Fragment
record Position(float x, float y) {}
