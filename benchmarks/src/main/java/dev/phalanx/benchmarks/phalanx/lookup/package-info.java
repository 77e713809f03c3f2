/** Reading other entities by handle. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.lookup;

import org.jspecify.annotations.NullMarked;
