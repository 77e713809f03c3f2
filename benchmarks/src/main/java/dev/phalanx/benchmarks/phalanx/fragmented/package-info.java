/** A few entities spread over many archetypes. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.fragmented;

import org.jspecify.annotations.NullMarked;
