/** One small game, which runs on the host layer and on an object per host. */
@NullMarked
package dev.phalanx.benchmarks.hosts;

import org.jspecify.annotations.NullMarked;
