package dev.phalanx.battle.data;

import dev.phalanx.annotations.Fragment;

/** What the fallen drop. It heals whoever picks it up. */
@Fragment
public record Loot(float healing) {}
