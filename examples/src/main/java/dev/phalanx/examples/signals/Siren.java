package dev.phalanx.examples.signals;

import dev.phalanx.annotations.Signal;

/** From the game into the world. */
@Signal
record Siren(float x, float range) {}
