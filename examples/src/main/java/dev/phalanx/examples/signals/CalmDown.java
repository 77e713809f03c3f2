package dev.phalanx.examples.signals;

import dev.phalanx.annotations.Signal;

/** From a pedestrian to itself, after a delay. */
@Signal
record CalmDown() {}
