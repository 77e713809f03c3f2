package dev.phalanx.internal.storage;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.spi.Column;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Creates, grows, relinks and releases chunks. Chunk ids are never visible to users. */
public final class Chunks {
  public static final int MAX_CHUNKS = (1 << (Integer.SIZE - 1 - Table.ROW_BITS)) - 1;

  private static final int MIN_ROWS = 4;

  // With an array's header these make a float column whole cache lines long. Columns that lie
  // together then share their alignment, and a loop that aligns one has aligned them all.
  private static final int PADDING_ROWS = 12;

  // These also set neighbours seven lines apart within a 4 KB page, so that a load from one is not
  // held up as if it followed a store to the other. That only pays while the rows fit in the cache.
  private static final int WIDE_PADDING_ROWS = 108;
  private static final int WIDELY_PADDED_CHUNKS = 32;

  // Past this many spare chunks, an archetype keeps only one.
  private static final int SPARE_ALLOWANCE = 64;

  private final Types types;
  private final Archetypes archetypes;
  private final IntList freeIds = new IntList();
  private ChunkStore[] byId = {};
  private int nextId = 1;
  private int spareCount;
  private long version;

  Chunks(Types types, Archetypes archetypes) {
    this.types = types;
    this.archetypes = archetypes;
    coverIds(8);
  }

  public ChunkStore at(int place) {
    return byId[Table.chunk(place)];
  }

  /** Like {@link #at}, for a place whose chunk may have been discarded. */
  @Nullable ChunkStore atOrNull(int place) {
    return byId[Table.chunk(place)];
  }

  /** Returns a count that changes whenever an archetype gains or loses a chunk. */
  long version() {
    return version;
  }

  /**
   * Returns an archetype's last chunk, with room for at least one of the wanted rows. The caller
   * must add one.
   */
  public ChunkStore withRoom(Archetype archetype, int wanted) {
    ChunkStore last = archetype.last;
    return last != null && last.size + wanted <= last.entities.length
        ? last
        : makeRoom(archetype, wanted);
  }

  private ChunkStore makeRoom(Archetype archetype, int wanted) {
    if (archetype.chunkCount != 0 && archetype.last().size < ChunkStore.MAX_ROWS) {
      ChunkStore last = archetype.last();
      grow(last, last.size + wanted);
      return last;
    }
    Object[] chunkValues = defaultChunkValues(archetype);
    ChunkStore chunk = archetype.spare;
    if (chunk == null) {
      chunk = create(archetype);
    } else {
      archetype.spare = chunk.nextSpare;
      chunk.nextSpare = null;
      spareCount--;
    }
    chunk.chunkValues = chunkValues;
    grow(chunk, archetype.chunkCount == 0 ? wanted : ChunkStore.MAX_ROWS);
    link(archetype, archetype.chunkCount, chunk);
    return chunk;
  }

  /** Whether a whole chunk can join an archetype and leave only that one's last chunk part full. */
  static boolean canRelink(ChunkStore chunk, Archetype to) {
    return chunk.size == ChunkStore.MAX_ROWS || to.size() % ChunkStore.MAX_ROWS == 0;
  }

  /**
   * Moves a whole chunk to another archetype without touching its rows. The caller fills the new
   * columns.
   */
  void relink(ChunkStore chunk, Archetype to) {
    Archetype from = chunk.archetype;
    chunk.chunkValues = defaultChunkValues(to);
    Column[] columns = new Column[to.fragments.length];
    for (int i = 0; i < columns.length; i++) {
      StoredType type = to.fragments[i];
      columns[i] =
          from.has(type)
              ? type.columnIn(chunk)
              : newColumn(type, to.chunkCount, chunk.entities.length);
    }
    for (StoredType type : from.fragments) {
      if (!to.has(type)
          && chunk.entities.length == ChunkStore.MAX_ROWS
          && type.spareColumns.size() < SPARE_ALLOWANCE) {
        type.clearReferences(type.columnIn(chunk), 0, chunk.size);
        type.spareColumns.add(type.columnIn(chunk));
      }
    }
    unregister(chunk);
    unlink(chunk);
    chunk.archetype = to;
    register(chunk, columns);
    chunk.markReceived();
    link(to, to.size() / ChunkStore.MAX_ROWS, chunk);
  }

  /**
   * Drops the rows of an archetype's last chunk from {@code newSize} on, and the chunk with its
   * last row.
   */
  void truncate(ChunkStore last, int newSize) {
    last.truncate(newSize);
    if (newSize == 0) {
      release(last);
    }
  }

  /**
   * Returns a chunk that is not yet part of the storage, to be an archetype's chunk at an index.
   */
  ChunkStore prepare(int id, Archetype archetype, int index, int rows) {
    if (id >= byId.length) {
      coverIds(id * 2);
    }
    ChunkStore chunk = new ChunkStore(id, archetype, types);
    chunk.entities = new long[capacityFor(rows)];
    chunk.columns = newColumns(archetype, index, chunk.entities.length);
    return chunk;
  }

  /**
   * Drops all rows, and makes these the only chunks, in iteration order. The caller must fill them,
   * and the entity table.
   */
  void replaceAll(ChunkStore[] replacements, BitSet reusedIds) {
    for (Archetype at = archetypes.first(); at != null; at = archetypes.first()) {
      ChunkStore last = at.last();
      last.truncate(0);
      unlink(last);
    }
    for (int id = 1; id < nextId; id++) {
      ChunkStore chunk = byId[id];
      if (chunk != null) {
        chunk.archetype.spare = null;
        chunk.nextSpare = null;
        if (!reusedIds.get(id)) {
          discard(chunk);
        }
      }
    }
    spareCount = 0;
    for (ChunkStore chunk : replacements) {
      byId[chunk.id] = chunk;
      nextId = Math.max(nextId, chunk.id + 1);
      register(chunk, chunk.columns);
      link(chunk.archetype, chunk.archetype.chunkCount, chunk);
    }
    trimIds();
  }

  /** Lists the free ids afresh, lowest on top, and shrinks the tables that go by id. */
  void trimIds() {
    while (nextId > 1 && byId[nextId - 1] == null) {
      nextId--;
    }
    freeIds.clear();
    for (int id = nextId - 1; id > 0; id--) {
      if (byId[id] == null) {
        freeIds.add(id);
      }
    }
    if (byId.length > 4 * nextId + SPARE_ALLOWANCE) {
      freeIds.trim(0);
      coverIds(2 * nextId);
      for (StoredType type : types.all()) {
        type.columns = Arrays.copyOf(type.columns, Math.min(type.columns.length, byId.length));
      }
    }
  }

  void discardSpares() {
    for (int id = 0; id < types.count(); id++) {
      types.get(id).spareColumns.clear();
    }
    if (spareCount != 0) {
      for (Archetype archetype : archetypes.known()) {
        for (ChunkStore spare = archetype.spare; spare != null; spare = archetype.spare) {
          archetype.spare = spare.nextSpare;
          discard(spare);
        }
      }
      spareCount = 0;
    }
  }

  private void release(ChunkStore chunk) {
    unlink(chunk);
    if (chunk.archetype.spare == null || spareCount < SPARE_ALLOWANCE) {
      keep(chunk);
    } else {
      discard(chunk);
    }
  }

  private void keep(ChunkStore chunk) {
    chunk.nextSpare = chunk.archetype.spare;
    chunk.archetype.spare = chunk;
    spareCount++;
  }

  private void discard(ChunkStore chunk) {
    unregister(chunk);
    chunk.discard(archetypes.none);
    Arrays.fill(byId, chunk.id, chunk.id + 1, null);
    freeIds.add(chunk.id);
  }

  private ChunkStore create(Archetype archetype) {
    if (freeIds.isEmpty() && nextId > MAX_CHUNKS) {
      discardSpares();
      if (freeIds.isEmpty()) {
        throw Misuse.full("chunks", MAX_CHUNKS);
      }
    }
    int id = freeIds.isEmpty() ? nextId++ : freeIds.removeLast();
    if (id == byId.length) {
      coverIds(id * 2);
    }
    byId[id] = new ChunkStore(id, archetype, types);
    return byId[id];
  }

  private void coverIds(int count) {
    byId = Arrays.copyOf(byId, count);
    types.sparse().forEach(tag -> tag.coverChunkIds(count));
  }

  private static void grow(ChunkStore chunk, int rows) {
    int capacity = capacityFor(rows);
    if (capacity <= chunk.entities.length) {
      return;
    }
    StoredType[] fragments = chunk.archetype.fragments;
    Column[] columns = newColumns(chunk.archetype, chunk.archetype.chunkCount, capacity);
    for (int i = 0; chunk.size != 0 && i < columns.length; i++) {
      fragments[i].copyRun(chunk.columns[i], 0, columns[i], 0, chunk.size);
    }
    chunk.growTo(capacity);
    register(chunk, columns);
  }

  private static int capacityFor(int rows) {
    return Integer.highestOneBit(Math.max(MIN_ROWS, Math.min(rows, ChunkStore.MAX_ROWS)) - 1) * 2;
  }

  private static Column[] newColumns(Archetype archetype, int chunkIndex, int capacity) {
    Column[] columns = new Column[archetype.fragments.length];
    Arrays.setAll(columns, i -> newColumn(archetype.fragments[i], chunkIndex, capacity));
    return columns;
  }

  private static Column newColumn(StoredType type, int chunkIndex, int capacity) {
    if (capacity < ChunkStore.MAX_ROWS) {
      return type.descriptor.newColumn(capacity);
    }
    int padding = chunkIndex < WIDELY_PADDED_CHUNKS ? WIDE_PADDING_ROWS : PADDING_ROWS;
    Column spare = type.spareColumns.pollLast();
    return spare != null ? spare : type.descriptor.newColumn(capacity + padding);
  }

  private static void register(ChunkStore chunk, Column[] columns) {
    chunk.columns = columns;
    for (int i = 0; i < columns.length; i++) {
      chunk.archetype.fragments[i].register(chunk.id, columns[i]);
    }
  }

  private static void unregister(ChunkStore chunk) {
    for (StoredType type : chunk.archetype.fragments) {
      type.register(chunk.id, null);
    }
  }

  private void link(Archetype archetype, int index, ChunkStore chunk) {
    if (archetype.chunkCount == 0) {
      archetypes.activate(archetype);
    }
    archetype.insert(index, chunk);
    version++;
  }

  private void unlink(ChunkStore chunk) {
    chunk.archetype.remove(chunk);
    if (chunk.archetype.chunkCount == 0) {
      archetypes.deactivate(chunk.archetype);
    }
    version++;
  }

  private static Object[] defaultChunkValues(Archetype archetype) {
    if (archetype.chunkTypes.length == 0) {
      return archetype.chunkTypes;
    }
    Object[] values = new Object[archetype.chunkTypes.length];
    Arrays.setAll(values, i -> requireNonNull(archetype.chunkTypes[i].descriptor.newInstance()));
    return values;
  }
}
