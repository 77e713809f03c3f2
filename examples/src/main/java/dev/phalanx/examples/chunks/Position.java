package dev.phalanx.examples.chunks;

import dev.phalanx.annotations.Fragment;

@Fragment
record Position(float x) {}
