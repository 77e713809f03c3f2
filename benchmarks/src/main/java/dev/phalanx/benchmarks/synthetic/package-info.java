/** Writes the source of games too large to keep by hand. */
@NullMarked
package dev.phalanx.benchmarks.synthetic;

import org.jspecify.annotations.NullMarked;
