/** What every side of a workload shares: its shape, its inputs and how results are compared. */
@NullMarked
package dev.phalanx.benchmarks.trial;

import org.jspecify.annotations.NullMarked;
