/** The rules that a method or query must keep, as functions of the model. */
@NullMarked
package dev.phalanx.processor.validation;

import org.jspecify.annotations.NullMarked;
