/** The game's fragments and its input. Lengths are in pixels of the art, with y up. */
@NullMarked
package dev.phalanx.grove.data;

import org.jspecify.annotations.NullMarked;
