package dev.phalanx.annotations;

/** What becomes of a fragment when the entity that one of its fields names is destroyed. */
public enum OnGone {
  /** The field keeps the dead handle. */
  KEEP,
  /** The field becomes {@code Entities.NONE}. */
  CLEAR,
  /** The fragment is removed. */
  REMOVE,
  /** The entity that has the fragment is destroyed too. */
  DESTROY
}
