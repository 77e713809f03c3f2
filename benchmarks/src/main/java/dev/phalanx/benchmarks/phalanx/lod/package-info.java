/** One crowd with and without level of detail. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.lod;

import org.jspecify.annotations.NullMarked;
