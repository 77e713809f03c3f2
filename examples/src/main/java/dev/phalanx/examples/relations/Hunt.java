package dev.phalanx.examples.relations;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnGone;

/** A hunt ends when its prey is gone. */
@Fragment
record Hunt(@Indexed @EntityId(onGone = OnGone.REMOVE) long prey) {}
