/** The plaza example, beside the same algorithm with an object per pedestrian. */
@NullMarked
package dev.phalanx.benchmarks.plaza;

import org.jspecify.annotations.NullMarked;
