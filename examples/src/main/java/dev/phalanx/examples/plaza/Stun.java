package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Signal;

/** Sent to one pedestrian, who stands still for a while. */
@Signal
public record Stun(float seconds) {}
