package dev.phalanx.battle.data;

import dev.phalanx.annotations.Fragment;

/** The world time at which an agent stops appearing, sleeping, reeling from a hit or dying. */
@Fragment
public record StateTimer(double endsAt) {}
