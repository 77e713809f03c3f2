package dev.phalanx.examples.relations;

import dev.phalanx.annotations.SharedFragment;

@SharedFragment
record Species(int huntersNeeded) {}
