/** The annotation processor's entry point, and the rounds that drive its stages. */
@NullMarked
package dev.phalanx.processor;

import org.jspecify.annotations.NullMarked;
