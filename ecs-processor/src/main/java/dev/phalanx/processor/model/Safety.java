package dev.phalanx.processor.model;

import java.util.Optional;

/**
 * Whether several threads may use a processor or subsystem at once.
 *
 * @param hazard why they may not, as a clause such as "Stats.total is not final"
 * @param hasState whether anything in it can change, be it {@code @Concurrent} or not
 */
public record Safety(Optional<String> hazard, boolean hasState) {}
