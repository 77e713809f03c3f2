package dev.phalanx.battle.data;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;

/** An agent's target, if any, and the way to it when the agent last looked. */
@Fragment
public record Quarry(@EntityId long entity, float dx, float dy, float distance) {}
