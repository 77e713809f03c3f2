/** What sparse fragments, watchers and indexes add to a world's memory. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.weighed;

import org.jspecify.annotations.NullMarked;
