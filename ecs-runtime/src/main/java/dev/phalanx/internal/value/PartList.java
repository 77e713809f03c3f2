package dev.phalanx.internal.value;

import java.util.AbstractList;
import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;

/** A template's parts. Its users get copies, and the runtime gets what it holds. */
public final class PartList extends AbstractList<Object> implements RandomAccess {
  private final List<Object> frozen;

  /** The parts have been through {@link Prototype#freeze}. */
  public PartList(Collection<Object> frozen) {
    this.frozen = List.copyOf(frozen);
  }

  /** Returns what is behind a template's {@code parts()}. */
  public static List<Object> frozen(List<Object> templateParts) {
    return ((PartList) templateParts).frozen;
  }

  @Override
  public Object get(int index) {
    return Prototype.thaw(frozen.get(index));
  }

  @Override
  public int size() {
    return frozen.size();
  }
}
