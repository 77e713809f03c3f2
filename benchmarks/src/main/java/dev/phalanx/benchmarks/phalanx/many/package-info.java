/** Trials on the game of 50 processors that the build writes. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.many;

import org.jspecify.annotations.NullMarked;
