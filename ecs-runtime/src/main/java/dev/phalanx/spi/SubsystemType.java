package dev.phalanx.spi;

/** Describes a subsystem. */
public abstract non-sealed class SubsystemType extends StatefulType {
  /** For generated subclasses. */
  protected SubsystemType(Class<?> javaType, String packageName, String name, long fingerprint) {
    super(javaType, packageName, name, fingerprint);
  }
}
