package dev.phalanx.examples.pasture;

import dev.phalanx.annotations.Signal;

/** From a client: where its shepherd is to stand. */
@Signal
record GoTo(float x, float y) {}
