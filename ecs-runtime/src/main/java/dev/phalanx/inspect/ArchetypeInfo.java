package dev.phalanx.inspect;

import dev.phalanx.internal.inspect.Descriptions;
import java.util.List;

/** The entities that have the same types and shared values, at one moment. */
public sealed interface ArchetypeInfo permits Descriptions.OfArchetype {
  /** Returns its types in name order. Sparse fragments and tags are no part of an archetype. */
  List<Class<?>> types();

  /**
   * Returns a number that tells it from the world's other archetypes, for as long as it has
   * entities.
   */
  long key();

  /** Returns its first entity, through which the shared values can be read. */
  long firstEntity();

  /** Returns the number of entities. */
  int count();

  /** Returns the number of chunks. */
  int chunks();

  /** Returns the number of rows that its chunks have room for. */
  int capacity();

  /**
   * Returns the bytes of its handles and field arrays. A reference counts as four, and the object
   * that it points to as none. The values of sparse fragments lie elsewhere, and do not count.
   */
  long bytes();
}
