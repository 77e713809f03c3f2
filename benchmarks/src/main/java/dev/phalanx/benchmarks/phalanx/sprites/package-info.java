/** Drawing sprites from back to front. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.sprites;

import org.jspecify.annotations.NullMarked;
