/** What the Phalanx sides of the games share. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.units;

import org.jspecify.annotations.NullMarked;
