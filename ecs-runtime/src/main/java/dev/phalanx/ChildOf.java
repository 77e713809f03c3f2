package dev.phalanx;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A part that gives an entity its parent. */
public final class ChildOf {
  private final long entity;
  private final OnParentGone onParentGone;

  private ChildOf(long entity, OnParentGone onParentGone) {
    this.entity = entity;
    this.onParentGone = requireNonNull(onParentGone, "onParentGone is null");
  }

  /** Returns a part for a child that is destroyed with its parent. */
  public static ChildOf parent(long entity) {
    return new ChildOf(entity, OnParentGone.DESTROY);
  }

  /** Returns a part for a child with the given fate. */
  public static ChildOf parent(long entity, OnParentGone onParentGone) {
    return new ChildOf(entity, onParentGone);
  }

  /** Returns the parent. */
  public long entity() {
    return entity;
  }

  /** Returns what becomes of the child when the parent is destroyed. */
  public OnParentGone onParentGone() {
    return onParentGone;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ChildOf that
        && entity == that.entity
        && onParentGone == that.onParentGone;
  }

  @Override
  public int hashCode() {
    return Objects.hash(entity, onParentGone);
  }

  @Override
  public String toString() {
    return "ChildOf[" + Entities.toString(entity) + ", " + onParentGone + "]";
  }
}
