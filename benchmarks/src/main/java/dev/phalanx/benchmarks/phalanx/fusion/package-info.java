/** Many small processors over the same data, which can run chunk by chunk. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.fusion;

import org.jspecify.annotations.NullMarked;
