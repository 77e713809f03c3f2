/** One processor that moves every entity. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.iterate;

import org.jspecify.annotations.NullMarked;
