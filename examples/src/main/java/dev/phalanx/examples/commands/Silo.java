package dev.phalanx.examples.commands;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;

/** A silo has one missile in the air at a time. */
@Fragment
record Silo(int stock, @EntityId long missile) {}
