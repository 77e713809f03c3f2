package dev.phalanx.spi;

/** Describes a group. */
public abstract non-sealed class GroupType extends Declaration {
  private final Class<?> parent;

  /** Describes a group inside a parent, which is {@code void.class} for none. */
  protected GroupType(
      Class<?> javaType, String packageName, String name, long fingerprint, Class<?> parent) {
    super(javaType, packageName, name, fingerprint);
    this.parent = parent;
  }

  /** Returns the group around this one, or {@code void.class}. */
  public final Class<?> parent() {
    return parent;
  }
}
