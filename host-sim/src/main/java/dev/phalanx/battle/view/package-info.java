/** Draws the battle with Java2D, into an image or a window. */
@NullMarked
package dev.phalanx.battle.view;

import org.jspecify.annotations.NullMarked;
