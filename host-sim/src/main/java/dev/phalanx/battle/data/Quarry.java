package dev.phalanx.battle.data;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnGone;

/** An agent's target, if any, and the way to it when the agent last looked. */
@Fragment
public record Quarry(
    @Indexed @EntityId(onGone = OnGone.CLEAR) long entity, float dx, float dy, float distance) {}
