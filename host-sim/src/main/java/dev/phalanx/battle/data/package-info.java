/** The battle's fragments, signals and subsystems. Lengths are metres and times are seconds. */
@NullMarked
package dev.phalanx.battle.data;

import org.jspecify.annotations.NullMarked;
