package dev.phalanx.battle.data;

import dev.phalanx.annotations.Fragment;

/** An army's latest order, and the world time at which it was given. */
@Fragment
public record Marker(Order order, double since) {}
