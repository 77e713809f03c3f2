package dev.phalanx.spi;

/** Which entities have a tag or a shared fragment. */
public interface PartTable {
  /** Returns whether an entity is alive and has the type. */
  boolean has(long entity);

  /** Returns an entity's shared value, or throws if it is dead or has none. */
  Object value(long entity);
}
