package dev.phalanx.spi;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives a fragment's final fields their stored values, by filling the objects that they hold. */
public final class FinalFields {
  private FinalFields() {}

  /** Throws unless two new instances have an object each, which can then be filled. */
  public static void checkOwn(@Nullable Object one, @Nullable Object another, String path) {
    if (one == null || one == another) {
      throw new IllegalStateException(
          path
              + " is final, so a copy of the fragment is made by filling its object, but that is "
              + (one == null ? "null" : "the same one in every instance")
              + ". Initialise it with a new object, or remove 'final'.");
    }
  }

  /** Makes a new instance's array or collection hold what a stored one does. */
  @SuppressWarnings({"unchecked", "SuspiciousSystemArraycopy"}) // Both are of the field's type.
  public static void refill(Object own, @Nullable Object stored, String path) {
    try {
      if (own instanceof Collection<?> collection) {
        collection.clear();
        ((Collection<Object>) collection)
            .addAll(stored == null ? List.of() : (Collection<?>) stored);
      } else if (own instanceof Map<?, ?> map) {
        map.clear();
        ((Map<Object, Object>) map).putAll(stored == null ? Map.of() : (Map<?, ?>) stored);
      } else if (stored != null && Array.getLength(stored) == Array.getLength(own)) {
        System.arraycopy(stored, 0, own, 0, Array.getLength(own));
      } else {
        throw new IllegalArgumentException(
            path
                + " is a final array of "
                + Array.getLength(own)
                + ", so it cannot be given one of another length. Remove 'final'.");
      }
    } catch (UnsupportedOperationException e) {
      throw new IllegalStateException(
          path
              + " is final, and its collection cannot be filled. Use one that can change, or remove 'final'.",
          e);
    }
  }
}
