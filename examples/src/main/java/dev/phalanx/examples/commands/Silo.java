package dev.phalanx.examples.commands;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnGone;

/** A silo has one missile in the air at a time. The field is cleared when that is destroyed. */
@Fragment
record Silo(int stock, @EntityId(onGone = OnGone.CLEAR) long missile) {}
