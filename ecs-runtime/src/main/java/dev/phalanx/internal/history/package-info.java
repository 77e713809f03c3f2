/** A world's past, for tools: earlier states, and what changed each field. */
@NullMarked
package dev.phalanx.internal.history;

import org.jspecify.annotations.NullMarked;
