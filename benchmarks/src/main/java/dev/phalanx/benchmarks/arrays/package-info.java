/** The workloads over plain arrays, one per field: the limit for any library. */
@NullMarked
package dev.phalanx.benchmarks.arrays;

import org.jspecify.annotations.NullMarked;
