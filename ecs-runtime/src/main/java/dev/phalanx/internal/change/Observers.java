package dev.phalanx.internal.change;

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
  /** Tells of rows that have gained a type, or all their types if it is null. */
  void added(@Nullable StoredType type, StoredChunk chunk, int from, int to);

  /** Tells of a row that has gained several types at once. */
  void addedAll(List<StoredType> types, StoredChunk chunk, int row);

  /** Tells of a row that is about to lose a type, or all its types if it is null. */
  void removing(@Nullable StoredType type, StoredChunk chunk, int row);

  /** Collects the name of each observer that runs from now on, or stops doing so given null. */
  void trace(@Nullable Set<String> names);
}
