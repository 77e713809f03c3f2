package dev.phalanx.examples.pasture;

import dev.phalanx.annotations.Signal;

/** From the server, to all who see a shepherd arrive. */
@Signal
record Whistle(String name) {}
