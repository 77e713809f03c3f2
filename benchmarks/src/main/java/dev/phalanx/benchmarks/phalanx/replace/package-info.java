/** Scattered deaths and births among many kinds of unit. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.replace;

import org.jspecify.annotations.NullMarked;
