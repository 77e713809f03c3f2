/**
 * The workloads on Dominion, Ashley and Fleks. Loops are direct, with no system around them, and no
 * query is registered that a workload does not iterate, so a peer pays for nothing that it could
 * avoid.
 */
@NullMarked
package dev.phalanx.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
