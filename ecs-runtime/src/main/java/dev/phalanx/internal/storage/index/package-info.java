/** Finds entities by the value of a field. */
@NullMarked
package dev.phalanx.internal.storage.index;

import org.jspecify.annotations.NullMarked;
