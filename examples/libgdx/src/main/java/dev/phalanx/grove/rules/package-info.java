/** The simulation, which runs at a fixed step. */
@NullMarked
package dev.phalanx.grove.rules;

import org.jspecify.annotations.NullMarked;
