package dev.phalanx.internal.value;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Copies the arrays, collections and maps in a value, at any depth and through records. What cannot
 * change, and has nothing in it to copy, comes back as the same object.
 */
final class DeepCopy {
  // Stands in for finding cycles, which would cost every copy a table.
  private static final int MAX_DEPTH = 256;

  private final Consumer<Object> onShared;
  private int depth;

  private DeepCopy(Consumer<Object> onShared) {
    this.onShared = onShared;
  }

  static Object of(Object value) {
    return requireNonNull(of(value, shared -> {}));
  }

  /**
   * @param onShared told of each object that may be mutable and that the copy shares
   * @throws Uncopyable in place of sharing a collection
   */
  static @Nullable Object of(@Nullable Object value, Consumer<Object> onShared) {
    return new DeepCopy(onShared).copy(value);
  }

  @Nullable Object copy(@Nullable Object value) {
    if (value == null || Immutables.includes(value.getClass())) {
      return value;
    }
    if (++depth > MAX_DEPTH) {
      throw new Uncopyable(
          "it contains itself, or is nested more than " + MAX_DEPTH + " deep", "Flatten it");
    }
    Object copy = copyByKind(value);
    depth--;
    return copy;
  }

  /** Replaces each element by its copy, and returns whether any is another object now. */
  boolean copyInPlace(@Nullable Object[] elements) {
    boolean changed = false;
    for (int i = 0; i < elements.length; i++) {
      Object copy = copy(elements[i]);
      changed |= copy != elements[i];
      elements[i] = copy;
    }
    return changed;
  }

  Object share(Object value) {
    onShared.accept(value);
    return value;
  }

  private Object copyByKind(Object value) {
    if (value.getClass().isArray()) {
      return copyArray(value);
    } else if (value instanceof Collection<?> collection) {
      return CollectionCopies.of(collection, this);
    } else if (value instanceof Map<?, ?> map) {
      return MapCopies.of(map, this);
    } else if (value instanceof Record) {
      return RecordCopies.of(value, this);
    } else if (value instanceof Optional<?> optional) {
      @Nullable Object[] content = {optional.orElse(null)};
      return copyInPlace(content) ? Optional.ofNullable(content[0]) : value;
    }
    return value.getClass() == BitSet.class ? ((BitSet) value).clone() : share(value);
  }

  @SuppressWarnings("SuspiciousSystemArraycopy") // The caller has seen that it is an array.
  private Object copyArray(Object array) {
    int length = Array.getLength(array);
    if (length == 0) {
      return array;
    }
    Object copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
    if (copy instanceof Object[] elements) {
      copyInPlace(elements);
    }
    return copy;
  }
}
