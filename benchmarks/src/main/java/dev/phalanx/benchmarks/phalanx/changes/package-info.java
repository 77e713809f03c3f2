/** A few scattered writes, and a method that watches them. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.changes;

import org.jspecify.annotations.NullMarked;
