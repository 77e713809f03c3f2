/**
 * The workloads on Artemis-odb, on the same terms as the other peers. The build copies this
 * package, so that it also runs with pooled components.
 */
@NullMarked
package dev.phalanx.benchmarks.artemis;

import org.jspecify.annotations.NullMarked;
