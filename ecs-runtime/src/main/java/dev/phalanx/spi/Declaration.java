package dev.phalanx.spi;

import java.util.List;

/** The base of every generated descriptor. Each has a constant {@code INSTANCE}. */
public abstract sealed class Declaration permits DataType, GroupType, StatefulType {
  private final Class<?> javaType;
  private final long fingerprint;

  Declaration(Class<?> javaType, long fingerprint) {
    this.javaType = javaType;
    this.fingerprint = fingerprint;
  }

  /** Returns the annotated class. */
  public final Class<?> javaType() {
    return javaType;
  }

  /** Returns a digest of all that a schema took from the declaration, to detect a stale schema. */
  public final long fingerprint() {
    return fingerprint;
  }

  /** Returns the qualified name. */
  public final String name() {
    return javaType.getName().replace('$', '.');
  }

  /** Returns the flattened fields that snapshots may hold. */
  public List<Field> fields() {
    return List.of();
  }

  /** Returns the names from {@code @Renamed}, qualified. */
  public List<String> formerNames() {
    return List.of();
  }

  /** Returns whether the declaration says {@code presentation = true}. */
  public boolean isPresentation() {
    return false;
  }

  /** Returns the name without its package, for messages. */
  @Override
  public final String toString() {
    return name().substring(javaType.getName().lastIndexOf('.') + 1);
  }
}
