/** Declarations as plain immutable records, with nothing of {@code javax.lang.model} in them. */
@NullMarked
package dev.phalanx.processor.model;

import org.jspecify.annotations.NullMarked;
