package dev.phalanx.battle.data;

import dev.phalanx.annotations.Fragment;

/** The world time of an agent's next attack; 0 until it first has an enemy in range. */
@Fragment
public record Reload(double readyAt) {}
