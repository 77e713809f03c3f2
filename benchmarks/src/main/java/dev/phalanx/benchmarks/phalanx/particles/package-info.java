/** A small particle system, in which entities come and go. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.particles;

import org.jspecify.annotations.NullMarked;
