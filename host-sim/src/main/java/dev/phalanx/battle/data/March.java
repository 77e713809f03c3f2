package dev.phalanx.battle.data;

import dev.phalanx.annotations.Fragment;

/** On a unit that was ordered to a place. If its way is blocked, it gives up at a world time. */
@Fragment
public record March(float x, float y, double givesUpAt) {}
