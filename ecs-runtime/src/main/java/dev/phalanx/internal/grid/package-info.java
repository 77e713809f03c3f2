/** Sorts points into cells and searches them. It knows nothing of worlds. */
@NullMarked
package dev.phalanx.internal.grid;

import org.jspecify.annotations.NullMarked;
