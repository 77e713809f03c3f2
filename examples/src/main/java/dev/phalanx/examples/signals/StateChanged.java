package dev.phalanx.examples.signals;

import dev.phalanx.annotations.Signal;

/** From the world out to the game. */
@Signal
record StateChanged(State state) {}
