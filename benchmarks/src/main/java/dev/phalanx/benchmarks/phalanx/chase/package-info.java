/** Each unit reads the position of another. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.chase;

import org.jspecify.annotations.NullMarked;
