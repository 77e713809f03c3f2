package dev.phalanx.spi;

import org.jspecify.annotations.Nullable;

/** Describes a subsystem. */
public abstract non-sealed class SubsystemType extends Declaration {
  /** For generated subclasses. */
  protected SubsystemType(Class<?> javaType, long fingerprint) {
    super(javaType, fingerprint);
  }

  /** Returns a new instance, or null if there is no usable no-argument constructor. */
  public @Nullable Object newInstance() throws Exception {
    return null;
  }
}
