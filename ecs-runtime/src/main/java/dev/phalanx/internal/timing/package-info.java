/** Times steps, processors and flushes for tools and for Flight Recorder. */
@NullMarked
package dev.phalanx.internal.timing;

import org.jspecify.annotations.NullMarked;
