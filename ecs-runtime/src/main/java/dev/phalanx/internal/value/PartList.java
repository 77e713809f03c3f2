package dev.phalanx.internal.value;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A template's parts. Its users get copies, and the runtime gets what it holds. */
public final class PartList extends AbstractList<Object> implements RandomAccess {
  private final List<Object> frozen;
  // The same with no EarlyValue, once all their types are known.
  private volatile @Nullable List<Object> settled;

  /** The parts have been through {@link EarlyValue#freeze}. */
  public PartList(Collection<Object> frozen) {
    this.frozen = List.copyOf(frozen);
  }

  /** Returns what is behind a template's {@code parts()}, for a world. */
  public static List<Object> frozen(List<Object> templateParts) {
    PartList parts = (PartList) templateParts;
    List<Object> settled = parts.settled;
    return settled != null ? settled : parts.settle();
  }

  /** Returns the parts as they were given to the constructor. */
  public List<Object> asFrozen() {
    return frozen;
  }

  @Override
  public Object get(int index) {
    return Prototype.thaw(frozen.get(index));
  }

  @Override
  public int size() {
    return frozen.size();
  }

  private List<Object> settle() {
    List<Object> parts = new ArrayList<>();
    boolean isFinal = true;
    for (Object part : frozen) {
      if (part instanceof EarlyValue early) {
        isFinal &= Layouts.isKnown(early.javaType());
        parts.add(early.settle());
      } else {
        parts.add(part);
      }
    }
    List<Object> result = List.copyOf(parts);
    if (isFinal) {
      settled = result;
    }
    return result;
  }
}
