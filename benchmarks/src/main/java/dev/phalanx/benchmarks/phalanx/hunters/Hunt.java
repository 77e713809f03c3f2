package dev.phalanx.benchmarks.phalanx.hunters;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnGone;

@Fragment
record Hunt(@Indexed @EntityId(onGone = OnGone.CLEAR) long prey) {}
