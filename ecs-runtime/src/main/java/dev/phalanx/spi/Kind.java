package dev.phalanx.spi;

/**
 * Where a {@link DataType}'s values are kept. It is not nested there, since descriptors would
 * inherit it and it would hide a user's class of this name.
 */
public enum Kind {
  FRAGMENT,
  TAG,
  SPARSE_TAG,
  CONSTANT_SHARED,
  MUTABLE_SHARED,
  CHUNK,
  SIGNAL,

  /** The fields of a processor or subsystem. Only snapshots know this kind. */
  STATE
}
