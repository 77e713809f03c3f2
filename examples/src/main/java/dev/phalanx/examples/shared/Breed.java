package dev.phalanx.examples.shared;

import dev.phalanx.annotations.SharedFragment;

/** A record is constant, and equal values are stored once. */
@SharedFragment
record Breed(int nectarPerTrip) {}
