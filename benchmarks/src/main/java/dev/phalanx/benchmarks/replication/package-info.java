/** A server that replicates to 32 clients. */
@NullMarked
package dev.phalanx.benchmarks.replication;

import org.jspecify.annotations.NullMarked;
