/** Birds that read their neighbours through a grid. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.flock;

import org.jspecify.annotations.NullMarked;
