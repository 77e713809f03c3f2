package dev.phalanx.internal.storage.query;

import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * The chunks of the archetypes that pass a test, in iteration order. It catches up when it is used,
 * so the storage need not know it, and it tests only archetypes that have filled since.
 */
public final class QueryCache {
  private final Queries queries;
  private final Predicate<Archetype> test;
  private final ArrayList<Archetype> archetypes = new ArrayList<>();
  private StoredChunk[] chunks = {};
  private int count;
  private int peakArchetypes;
  private long seenActivations;
  private long seenVersion;

  QueryCache(Queries queries, Predicate<Archetype> test) {
    this.queries = queries;
    this.test = test;
  }

  /** Catches up and returns the number of chunks. Only reads if the structure is as it was. */
  public int refresh() {
    if (seenVersion != queries.chunks.version()) {
      rebuild();
    }
    return count;
  }

  /** Returns the chunks as of the last refresh, in an array that may be longer. */
  public StoredChunk[] chunks() {
    return chunks;
  }

  /** Returns the archetypes now, in a list that structural changes leave alone. */
  public List<Archetype> archetypes() {
    refresh();
    return List.copyOf(archetypes);
  }

  /** Says that a loop may write these fragments in any of the chunks. */
  public void outdateCopies(StoredType[] written) {
    for (StoredType type : written) {
      if (type.copyHolders.length != 0) {
        refresh();
        for (int i = 0; i < archetypes.size(); i++) {
          type.outdateCopies(archetypes.get(i).placeAt(0));
        }
      }
    }
  }

  void releaseSpareMemory() {
    refresh();
    if (archetypes.size() < peakArchetypes / 4) {
      archetypes.trimToSize();
      peakArchetypes = archetypes.size();
    }
  }

  private void rebuild() {
    if (seenVersion == 0) {
      queries.track(this);
    }
    int kept = 0;
    int total = 0;
    for (int i = 0; i < archetypes.size(); i++) {
      Archetype archetype = archetypes.get(i);
      if (archetype.activation() != 0 && archetype.activation() <= seenActivations) {
        archetypes.set(kept++, archetype);
        total += archetype.chunkCount;
      }
    }
    while (archetypes.size() > kept) {
      archetypes.remove(archetypes.size() - 1);
    }
    for (Archetype at = queries.archetypes.firstSince(seenActivations);
        at != null;
        at = at.next()) {
      if (test.test(at)) {
        archetypes.add(at);
        total += at.chunkCount;
      }
    }
    peakArchetypes = Math.max(peakArchetypes, archetypes.size());
    if (total > chunks.length || total < chunks.length / 4 - 4) {
      // A loop may hold on to the old array.
      Arrays.fill(chunks, null);
      chunks = new StoredChunk[total + total / 2];
    }
    count = 0;
    for (int i = 0; i < archetypes.size(); i++) {
      Archetype archetype = archetypes.get(i);
      System.arraycopy(archetype.chunks, 0, chunks, count, archetype.chunkCount);
      count += archetype.chunkCount;
    }
    Arrays.fill(chunks, count, chunks.length, null);
    seenActivations = queries.archetypes.activations();
    seenVersion = queries.chunks.version();
  }
}
