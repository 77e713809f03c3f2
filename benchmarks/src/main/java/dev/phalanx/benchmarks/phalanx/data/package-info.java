/** What the Phalanx sides share. Each of the other packages here is a schema of its own. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.data;

import org.jspecify.annotations.NullMarked;
