/** Stores raw results, and writes the table and the chart from them. */
@NullMarked
package dev.phalanx.benchmarks.report;

import org.jspecify.annotations.NullMarked;
