/** Chunk fragments and chunk filters: skip thousands of rows with one test. */
@NullMarked
package dev.phalanx.examples.chunks;

import org.jspecify.annotations.NullMarked;
