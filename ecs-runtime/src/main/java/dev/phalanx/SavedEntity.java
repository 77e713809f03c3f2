package dev.phalanx;

import dev.phalanx.internal.snapshot.Migration;
import org.jspecify.annotations.Nullable;

/**
 * An entity on its way from a snapshot into a world, as a migration sees it; see {@link
 * World#restore(Snapshot, java.util.function.Predicate, java.util.function.Consumer)}. Valid only
 * during the call that received it.
 *
 * <p>Names are those in the snapshot. A type goes by its qualified name or any ending of it that
 * fits no other, and a field by its type and path, as in {@code Body.at.x}. The saved fields of
 * processors and subsystems can be read from any entity.
 */
public sealed interface SavedEntity permits Migration.Entity {
  /**
   * Returns its handle. That in a snapshot is the same in the world, and that in a bundle is not.
   */
  long handle();

  /** Returns whether it was saved with a type or a field. */
  boolean has(String name);

  /**
   * Returns a saved field: a primitive in its box, an enum constant's name, a string, or the {@code
   * byte[]} that a codec wrote. An array, list or set is a {@code List} of such values, a map is a
   * {@code Map}, and so is a record in one, by its components' names. All but a primitive can be
   * null.
   *
   * @throws IllegalArgumentException if it was not saved with the field, or the value is of another
   *     class
   */
  <T> @Nullable T get(String field, Class<T> type);

  /** Returns a saved field of any numeric type. */
  Number number(String field);

  /** Gives it a value or a class, as {@link World#add} would, on top of what it gets by name. */
  void add(Object part);

  /** Keeps a type from it. */
  void remove(Class<?> type);
}
