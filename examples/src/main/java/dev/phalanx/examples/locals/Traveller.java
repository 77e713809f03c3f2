package dev.phalanx.examples.locals;

import dev.phalanx.annotations.Fragment;

@Fragment
record Traveller(int destination) {}
