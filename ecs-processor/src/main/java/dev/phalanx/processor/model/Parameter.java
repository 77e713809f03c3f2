package dev.phalanx.processor.model;

import java.util.List;
import java.util.Optional;

/**
 * A parameter of a processor's method.
 *
 * @param target the declaration or local class that it reaches, else its own type
 * @param isOptional whether it is {@code @IfPresent}
 * @param isSparse whether it reaches a sparse fragment
 */
public record Parameter(
    Kind kind, Name target, boolean writes, boolean isOptional, boolean isSparse) {
  /** What is passed. */
  public enum Kind {
    /** A view or a ref. */
    ROW,
    COLUMNS,
    SHARED,
    CHUNK_FRAGMENT,
    /** A fragment's lookup. */
    LOOKUP,
    TAG_LOOKUP,
    SHARED_LOOKUP,
    INDEX,
    PARENT,
    SUBSYSTEM,
    QUERY,
    /** The cursor of a spatial query. */
    NEAR,
    SIGNAL,
    /** {@code Signals<S>}. */
    SENDER,
    LOCAL,
    LOCALS,
    ENTITY,
    CHUNK,
    HIERARCHY,
    ENTITIES,
    TICK,
    COMMANDS,
    RESERVATIONS;

    /** Whether it is data of the current row or chunk, and so filters unless it is optional. */
    public boolean isOwnData() {
      return compareTo(CHUNK_FRAGMENT) <= 0;
    }
  }

  /** Whether entities must have the target. */
  public boolean filters() {
    return kind.isOwnData() && !isOptional;
  }

  /** Whether it is a ref or writable columns. */
  public boolean writesRows() {
    return writes && (kind == Kind.ROW || kind == Kind.COLUMNS);
  }

  /** What it reads and writes, in a method or query with the given filter. */
  public List<Access> accesses(RowFilter rows, Uses uses) {
    return switch (kind) {
      case ROW, COLUMNS, CHUNK_FRAGMENT -> List.of(new Access(target, writes, Optional.of(rows)));
      case SHARED, LOOKUP, SHARED_LOOKUP, INDEX, PARENT, SUBSYSTEM ->
          List.of(new Access(target, writes, Optional.empty()));
      case RESERVATIONS -> List.of(new Access(Access.RESERVATIONS, true, Optional.empty()));
      case QUERY -> uses.get(target).accesses();
      case NEAR -> uses.get(target).searches();
      default -> List.of();
    };
  }
}
