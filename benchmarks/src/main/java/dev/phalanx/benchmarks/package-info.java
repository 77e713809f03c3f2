/** The command that runs the suite. */
@NullMarked
package dev.phalanx.benchmarks;

import org.jspecify.annotations.NullMarked;
