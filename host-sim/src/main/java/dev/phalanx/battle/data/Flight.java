package dev.phalanx.battle.data;

import dev.phalanx.annotations.Fragment;

/** How long a projectile is in the air, from its launch. */
@Fragment
public record Flight(float seconds) {}
