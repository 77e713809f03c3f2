/** Spawning, destroying, adding and removing. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.structure;

import org.jspecify.annotations.NullMarked;
