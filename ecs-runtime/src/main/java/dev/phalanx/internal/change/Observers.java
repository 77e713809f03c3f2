package dev.phalanx.internal.change;

import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs the observers. They cannot change the structure, so places stay valid across a call. What
 * they throw goes to {@link Changes#observerFailures}, so a change is never left half made.
 */
public interface Observers {
  /** Tells of new rows. */
  void spawned(StoredChunk chunk, int from, int to);

  /** Tells of a row that is about to be destroyed. */
  void destroying(StoredChunk chunk, int row);

  /** Tells of a row that is about to gain or lose the flipped types, and so be in an archetype. */
  void changing(StoredChunk chunk, int row, Archetype to, List<StoredType> flipped);

  /** Tells of a row that has gained or lost the flipped types, and was in an archetype before. */
  void changed(StoredChunk chunk, int row, Archetype from, List<StoredType> flipped);

  /** Collects the name of each observer that runs from now on, or stops doing so given null. */
  void trace(@Nullable Set<String> names);
}
