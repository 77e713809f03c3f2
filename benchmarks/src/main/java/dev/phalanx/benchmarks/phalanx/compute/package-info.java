/** Work that is bound by arithmetic and not by memory. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.compute;

import org.jspecify.annotations.NullMarked;
