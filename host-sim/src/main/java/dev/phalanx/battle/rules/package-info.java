/** The battle's processors, in the stages of the host layer. */
@NullMarked
package dev.phalanx.battle.rules;

import org.jspecify.annotations.NullMarked;
