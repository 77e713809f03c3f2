/** The plain loop, where another method watches what it writes. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.watched;

import org.jspecify.annotations.NullMarked;
