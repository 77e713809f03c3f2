package dev.phalanx.processor.model;

import java.util.Optional;

/**
 * One read or write by a scheduled method. Observers run in flushes, so theirs are not listed.
 *
 * @param target a fragment, shared fragment, chunk fragment or subsystem, or {@link #RESERVATIONS}
 * @param writes whether it is written, as well as read
 * @param rows the filter of the method or named query, if only its own rows or chunks are reached;
 *     empty for lookups, indexes, parents, shared values, subsystems and reservations
 */
public record Access(Name target, boolean writes, Optional<RowFilter> rows) {
  public static final Name RESERVATIONS = Name.of("dev.phalanx", "Reservations");
}
