/** What generated code calls. Not for hand-written code. */
@NullMarked
package dev.phalanx.spi;

import org.jspecify.annotations.NullMarked;
