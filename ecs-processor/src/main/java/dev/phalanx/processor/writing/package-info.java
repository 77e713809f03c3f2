/** Turns the model into source code. */
@NullMarked
package dev.phalanx.processor.writing;

import org.jspecify.annotations.NullMarked;
