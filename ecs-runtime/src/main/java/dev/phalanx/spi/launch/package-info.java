/** Where a generated schema enters the runtime. Not for hand-written code. */
@NullMarked
package dev.phalanx.spi.launch;

import org.jspecify.annotations.NullMarked;
