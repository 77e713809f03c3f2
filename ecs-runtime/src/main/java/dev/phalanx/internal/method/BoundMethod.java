package dev.phalanx.internal.method;

import dev.phalanx.spi.Step;

/**
 * A method that is ready to run.
 *
 * @param binding what it was given
 * @param step its generated loop
 */
public record BoundMethod(Binding binding, Step step) {}
