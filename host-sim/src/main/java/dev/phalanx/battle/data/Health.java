package dev.phalanx.battle.data;

import dev.phalanx.annotations.Fragment;

/**
 * On each agent that moves by itself and can be struck. Riders and turrets share their mount's
 * fate.
 */
@Fragment
public record Health(float points) {}
