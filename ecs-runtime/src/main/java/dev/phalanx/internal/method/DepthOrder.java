package dev.phalanx.internal.method;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.hierarchy.ParentLinks;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The rows that a method with {@code @Parent} visits, sorted by depth and else in their own order,
 * with the places of their parents. It is kept until a link changes or one of those rows moves.
 */
final class DepthOrder {
  private static final int[] NONE = {};

  int[] rows = NONE;
  int[] parents = NONE;

  /** Each row's chunk, as an index into those that were sorted. */
  int[] chunkOf = NONE;

  /** Where each depth ends. */
  final IntList levelEnds = new IntList();

  int size;

  private final Storage storage;
  private final ParentLinks hierarchy;
  private final QueryFilter matcher;
  // In the order of the chunks.
  private int[] pickedRows = NONE;
  private int[] pickedDepths = NONE;
  private final IntList chunkEnds = new IntList();
  private final List<StoredChunk> sortedChunks = new ArrayList<>();
  // Those of the rows and of their parents. One may be listed more than once.
  private final List<Archetype> archetypes = new ArrayList<>();
  private final BitSet listedChunks = new BitSet();
  private long sortedVersion = -1;

  DepthOrder(Storage storage, QueryFilter matcher) {
    this.storage = storage;
    this.matcher = matcher;
    hierarchy = storage.hierarchy;
  }

  /** Returns whether the last {@link #sort} would come out the same, change marks aside. */
  boolean isCurrent(StoredChunk[] chunks, int count) {
    boolean isSame = count == sortedChunks.size() && sortedVersion == version();
    for (int i = 0; isSame && i < count; i++) {
      isSame = chunks[i] == sortedChunks.get(i);
    }
    return isSame;
  }

  void sort(StoredChunk[] chunks, int count) {
    forget();
    makeRoom(chunks, count);
    hierarchy.settleDepths();
    size = 0;
    for (int i = 0; i < count; i++) {
      int end = matcher.pick(chunks[i], 0, chunks[i].size, pickedRows, size);
      readDepths(chunks[i].entities, size, end);
      size = end;
      chunkEnds.add(end);
      sortedChunks.add(chunks[i]);
      dependOn(chunks[i].place(0));
    }
    // A counting sort: levelEnds goes from each level's size to its start, and so to its end.
    countLevels();
    for (int i = 0; i < count; i++) {
      distribute(chunks[i].entities, i, i == 0 ? 0 : chunkEnds.get(i - 1), chunkEnds.get(i));
    }
    for (int at = 0; at < size; at++) {
      dependOn(parents[at]);
    }
    sortedVersion = version();
  }

  /** Lets go of all that it holds. */
  void release() {
    forget();
    resize(pickedRows.length > Table.MAX_ROWS ? 0 : pickedRows.length);
  }

  /** Every term only grows, so the sum is the same only if all are. */
  private long version() {
    long sum = hierarchy.version() + matcher.version();
    for (int i = 0; i < archetypes.size(); i++) {
      sum += archetypes.get(i).version;
    }
    return sum;
  }

  private void forget() {
    sortedVersion = -1;
    sortedChunks.clear();
    archetypes.clear();
    listedChunks.clear();
    chunkEnds.clear();
    levelEnds.clear();
  }

  private void makeRoom(StoredChunk[] chunks, int count) {
    int needed = 0;
    for (int i = 0; i < count; i++) {
      needed += matcher.count(chunks[i]);
    }
    if (needed > pickedRows.length || needed < pickedRows.length / 4 - Table.MAX_ROWS) {
      resize(needed + needed / 2);
    }
  }

  private void resize(int capacity) {
    if (capacity != pickedRows.length) {
      // Given its length last, so that running out of memory leaves none too short.
      pickedRows = NONE;
      rows = new int[capacity];
      parents = new int[capacity];
      chunkOf = new int[capacity];
      pickedDepths = new int[capacity];
      pickedRows = new int[capacity];
      levelEnds.trim(0);
    }
  }

  private void readDepths(long[] entities, int from, int to) {
    for (int at = from; at < to; at++) {
      pickedDepths[at] = hierarchy.depthOf(EntityTable.index(entities[pickedRows[at]]));
    }
  }

  private void countLevels() {
    for (int at = 0; at < size; at++) {
      while (pickedDepths[at] >= levelEnds.size()) {
        levelEnds.add(0);
      }
      levelEnds.elements()[pickedDepths[at]]++;
    }
    int[] next = levelEnds.elements();
    for (int depth = 0, start = 0; depth < levelEnds.size(); depth++) {
      int levelSize = next[depth];
      next[depth] = start;
      start += levelSize;
    }
  }

  private void distribute(long[] entities, int chunk, int from, int to) {
    int[] next = levelEnds.elements();
    for (int at = from; at < to; at++) {
      int target = next[pickedDepths[at]]++;
      rows[target] = pickedRows[at];
      parents[target] = hierarchy.parentPlaceOf(EntityTable.index(entities[pickedRows[at]]));
      chunkOf[target] = chunk;
    }
  }

  private void dependOn(int place) {
    if (place != Table.NOWHERE && !listedChunks.get(Table.chunk(place))) {
      listedChunks.set(Table.chunk(place));
      archetypes.add(storage.chunks.at(place).archetype);
    }
  }
}
