/** The runtime API. Start at {@link dev.phalanx.World}. */
@NullMarked
package dev.phalanx;

import org.jspecify.annotations.NullMarked;
