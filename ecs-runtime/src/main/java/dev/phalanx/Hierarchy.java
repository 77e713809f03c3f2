package dev.phalanx;

import dev.phalanx.internal.storage.hierarchy.ParentLinks;

/** Reads the links between parents and children. */
public sealed interface Hierarchy permits ParentLinks {
  /** Returns a living entity's parent, or {@link Entities#NONE}. */
  long parent(long entity);

  /** Returns a living entity's children, in the order in which they were attached. */
  long[] children(long entity);
}
