package dev.phalanx.battle.data;

import dev.phalanx.annotations.Signal;

/** Sent to an agent that is struck. */
@Signal
public record Blow(float damage) {}
