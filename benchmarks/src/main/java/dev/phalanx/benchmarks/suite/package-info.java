/** What is measured, and the target of each row. */
@NullMarked
package dev.phalanx.benchmarks.suite;

import org.jspecify.annotations.NullMarked;
