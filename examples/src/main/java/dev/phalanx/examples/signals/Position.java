package dev.phalanx.examples.signals;

import dev.phalanx.annotations.Fragment;

@Fragment
record Position(float x) {}
