/** Structural changes: direct, in bulk and deferred, with the observers that they trigger. */
@NullMarked
package dev.phalanx.internal.change;

import org.jspecify.annotations.NullMarked;
