package dev.phalanx.processor.model;

/** What a declaration is. The first seven have the names of the runtime's data kinds. */
public enum Role {
  FRAGMENT,
  TAG,
  SPARSE_TAG,
  CONSTANT_SHARED,
  MUTABLE_SHARED,
  CHUNK,
  SIGNAL,
  SUBSYSTEM,
  GROUP,
  PROCESSOR,
  QUERY,
  SCHEMA;

  /** Whether entities can have it, so that a filter can name it. */
  public boolean isPart() {
    return compareTo(CHUNK) <= 0;
  }

  public boolean isTag() {
    return this == TAG || this == SPARSE_TAG;
  }

  public boolean isShared() {
    return this == CONSTANT_SHARED || this == MUTABLE_SHARED;
  }

  /** Whether it is data with fields, and so has a column class. */
  public boolean hasValues() {
    return compareTo(SIGNAL) <= 0 && !isTag();
  }

  /** Whether it has a place in the schedule. */
  public boolean isOrdered() {
    return this == GROUP || this == PROCESSOR;
  }
}
