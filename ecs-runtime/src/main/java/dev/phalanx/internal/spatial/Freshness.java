package dev.phalanx.internal.spatial;

import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Knows whether a copy of some entities' fragments still holds. Writers say so, and changes of
 * structure show in the archetypes' versions.
 *
 * <p>A method whose writes reach these entities never overlaps one that reads the copy. So the copy
 * is never replaced under a reader.
 */
final class Freshness {
  private final QueryFilter filter;
  private final StoredType[] copied;
  // Of each chunk in turn.
  private final List<Archetype> archetypes = new ArrayList<>();
  private volatile boolean isWritten = true;
  private long version;

  Freshness(Storage storage, QueryFilter filter, StoredType[] copied) {
    this.filter = filter;
    this.copied = copied;
    IntConsumer listener =
        place -> {
          if (!isWritten && filter.test(storage.chunks.at(place).archetype)) {
            isWritten = true;
          }
        };
    for (StoredType type : copied) {
      type.copyHolders = Arrays.copyOf(type.copyHolders, type.copyHolders.length + 1);
      type.copyHolders[type.copyHolders.length - 1] = listener;
    }
  }

  boolean holdsFor(StoredChunk[] chunks, int count) {
    boolean holds = !isWritten && count == archetypes.size();
    for (int i = 0; holds && i < count; i++) {
      holds = chunks[i].archetype == archetypes.get(i);
    }
    return holds && version == version();
  }

  void forget() {
    isWritten = true;
    archetypes.clear();
  }

  /** Notes that these chunks have just been copied, after {@link #forget}. */
  void noteCopied(StoredChunk[] chunks, int count) {
    for (int i = 0; i < count; i++) {
      archetypes.add(chunks[i].archetype);
    }
    version = version();
    isWritten = false;
  }

  /** Every term only grows, so the sum is the same only if all are. */
  private long version() {
    long sum = filter.version();
    for (StoredType type : copied) {
      sum += type.version;
    }
    for (int i = 0; i < archetypes.size(); i++) {
      sum += archetypes.get(i).version;
    }
    return sum;
  }
}
