/** Writes source that is too large or too repetitive to keep by hand. */
@NullMarked
package dev.phalanx.benchmarks.synthetic;

import org.jspecify.annotations.NullMarked;
