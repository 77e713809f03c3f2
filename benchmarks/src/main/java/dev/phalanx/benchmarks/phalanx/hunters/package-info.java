/** Finding who was after a unit that has died. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.hunters;

import org.jspecify.annotations.NullMarked;
