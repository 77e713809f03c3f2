package dev.phalanx.grove.data;

import dev.phalanx.annotations.Signal;

/** Has a wizard use the item in a slot of its bag. */
@Signal
public record Use(int slot) {}
