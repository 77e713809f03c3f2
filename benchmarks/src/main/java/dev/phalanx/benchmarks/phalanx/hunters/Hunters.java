package dev.phalanx.benchmarks.phalanx.hunters;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.units.Units;

@Schema(include = {Common.class, Units.class})
interface Hunters {
  @Fragment
  record Hunt(@Indexed @EntityId(onGone = OnGone.CLEAR) long prey) {}
}
