package dev.phalanx.spi;

import dev.phalanx.internal.names.SourceName;
import java.util.List;

/** The base of every generated descriptor. Each has a constant {@code INSTANCE}. */
public abstract sealed class Declaration permits DataType, GroupType, StatefulType {
  private final Class<?> javaType;
  private final String qualifiedName;
  private final String shortName;
  private final long fingerprint;

  /** The name comes in two halves, since a shrinker may rewrite a string that names a class. */
  Declaration(Class<?> javaType, String packageName, String name, long fingerprint) {
    this.javaType = javaType;
    this.fingerprint = fingerprint;
    SourceName source = new SourceName(packageName, name);
    SourceName.declare(javaType, source);
    qualifiedName = source.qualified();
    shortName = name.replace('$', '.');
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
    return qualifiedName;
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
    return shortName;
  }
}
