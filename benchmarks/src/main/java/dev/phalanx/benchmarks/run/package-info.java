/** Takes measurements, each in a fresh JVM. */
@NullMarked
package dev.phalanx.benchmarks.run;

import org.jspecify.annotations.NullMarked;
