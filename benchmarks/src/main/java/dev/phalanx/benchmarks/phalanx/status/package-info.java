/** A status that comes and goes on scattered units. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.status;

import org.jspecify.annotations.NullMarked;
