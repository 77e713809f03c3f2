package dev.phalanx.spi;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What one {@link NearCursor} searches and reads. A search lists <em>rows</em> of a copy of the
 * entities, and a <em>value</em> is an index into {@link Space#values}. On a plane, z is 0.
 */
public interface Neighbours {
  /** Lists the entities within a radius, and returns their number. */
  int within(float x, float y, float z, float radius);

  /** Lists the k nearest of those whose rows pass a test, and returns their number. */
  int nearest(float x, float y, float z, float radius, int k, @Nullable IntPredicate test);

  /** Returns the latest search's list, in an array that may be longer. */
  int[] rows();

  /** Returns a row's entity. */
  long entity(int row);

  /** Returns the way from the latest search's centre to a row, along x. */
  float dx(int row);

  /** Returns the same along y. */
  float dy(int row);

  /** Returns the same along z. */
  float dz(int row);

  /** Returns a number that changes whenever the columns are replaced. */
  int edition();

  /** Returns the copy of a fragment. */
  FieldColumn column(int value);

  /** Returns whether a row has an optional fragment. */
  boolean has(int value, int row);

  /** Returns a row's shared or chunk fragment, or null if it has none. */
  @Nullable Object shared(int value, int row);

  /** Lets go of the room that a huge answer took. */
  void releaseSpareMemory();
}
