/** What a display frame shows: eased poses and render batches. */
@NullMarked
package dev.phalanx.host.internal.frame;

import org.jspecify.annotations.NullMarked;
