/** Puts the parts of a world together, and checks the calls on it. */
@NullMarked
package dev.phalanx.internal.world;

import org.jspecify.annotations.NullMarked;
