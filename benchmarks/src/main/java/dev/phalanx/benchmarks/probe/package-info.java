/** The rows that are not throughput: allocation, memory and compile time. */
@NullMarked
package dev.phalanx.benchmarks.probe;

import org.jspecify.annotations.NullMarked;
