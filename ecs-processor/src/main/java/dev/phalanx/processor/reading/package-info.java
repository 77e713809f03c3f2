/** Turns the compiler's elements into the model, and finds what is wrong with them. */
@NullMarked
package dev.phalanx.processor.reading;

import org.jspecify.annotations.NullMarked;
