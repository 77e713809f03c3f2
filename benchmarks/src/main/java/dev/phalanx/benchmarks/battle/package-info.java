/** The whole battle of {@code host-sim}. */
@NullMarked
package dev.phalanx.benchmarks.battle;

import org.jspecify.annotations.NullMarked;
