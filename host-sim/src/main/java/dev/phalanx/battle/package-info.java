/** A mass battle, built on the host layer. Start at {@link dev.phalanx.battle.Battle}. */
@NullMarked
package dev.phalanx.battle;

import org.jspecify.annotations.NullMarked;
