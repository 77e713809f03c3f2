package dev.phalanx.spi;

import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The entities by their value in one field, in rising order of their indices. A key is a number, an
 * entity, an enum's {@link Field#code}, or a string.
 */
public interface Index {
  /** Returns the first entity with a key, or {@code Entities.NONE}. */
  long first(long key);

  /** Returns the first entity with a key, or {@code Entities.NONE}. */
  long first(@Nullable String key);

  /** Returns the entities with a key. */
  long[] all(long key);

  /** Returns the entities with a key. */
  long[] all(@Nullable String key);

  /** Counts the entities with a key. */
  int count(long key);

  /** Counts the entities with a key. */
  int count(@Nullable String key);

  /** Visits the entities that have a key now, but for those that lose it before their turn. */
  void forEach(long key, LongConsumer action);

  /** Visits the entities that have a key now, but for those that lose it before their turn. */
  void forEach(@Nullable String key, LongConsumer action);
}
