package dev.phalanx.battle.data;

import dev.phalanx.annotations.Signal;

/** Sent to an agent that has picked up loot. */
@Signal
public record Pickup(float healing) {}
