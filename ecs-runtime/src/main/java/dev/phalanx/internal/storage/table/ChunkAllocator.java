package dev.phalanx.internal.storage.table;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.storage.type.ColumnSet;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Column;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Creates, grows, relinks and releases chunks. Chunk ids and capacities are never visible to users.
 *
 * <p>Only {@link #reserve} and {@link #relink} allocate for a change of rows, or run a chunk
 * fragment's initialisers. If either throws, the rows are as they were.
 */
public final class ChunkAllocator {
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
  private StoredChunk[] byId = {};
  private int nextId = 1;
  private int spareCount;
  private long version;

  public ChunkAllocator(Types types, Archetypes archetypes) {
    this.types = types;
    this.archetypes = archetypes;
  }

  public StoredChunk at(int place) {
    return byId[Table.chunk(place)];
  }

  /** Returns a count that changes whenever an archetype gains or loses a chunk. */
  public long version() {
    return version;
  }

  /** Gets the memory for more rows of an archetype: in its last chunk, and then in spare ones. */
  public void reserve(Archetype archetype, int rows) {
    if (archetype.chunkCount == 0
        || archetype.last().size + rows > archetype.last().entities.length) {
      try {
        makeRoom(archetype, archetype.size() + rows);
      } catch (Throwable e) {
        discardSpares(archetype);
        throw e;
      }
    }
  }

  /** Returns the chunk for an archetype's next row, which is reserved and must be added. */
  StoredChunk withRoom(Archetype archetype) {
    if (archetype.chunkCount == 0 || archetype.last().size == Table.MAX_ROWS) {
      link(takeSpare(archetype));
    }
    return archetype.last();
  }

  /**
   * Moves an archetype's chunks from an index on to the end of another, whose own are full. No row
   * is touched, and the caller fills the new columns.
   */
  void relink(Archetype from, int first, Archetype to) {
    int count = from.chunkCount - first;
    Column[][] columns = new Column[count][];
    Object[][] chunkValues = new Object[count][];
    for (int i = 0; i < count; i++) {
      StoredChunk chunk = from.chunks[first + i];
      columns[i] = new Column[to.columnSets.length];
      for (int column = 0; column < columns[i].length; column++) {
        Column kept = to.columnSets[column].orNull(chunk.id);
        int length = padded(chunk.entities.length, to.chunkCount + i);
        columns[i][column] = kept != null ? kept : to.columnSets[column].allocate(chunk.id, length);
      }
      chunkValues[i] = defaultChunkValues(to);
    }
    to.makeRoomForChunks(to.chunkCount + count);
    for (int i = 0; i < count; i++) {
      StoredChunk chunk = from.chunks[first + i];
      Column[] before = chunk.columns;
      unregister(chunk);
      chunk.archetype = to;
      chunk.chunkValues = chunkValues[i];
      register(chunk, columns[i]);
      link(chunk);
      for (int column = 0; column < before.length; column++) {
        ColumnSet<?> set = from.columnSets[column];
        if (set.orNull(chunk.id) == null && chunk.entities.length == Table.MAX_ROWS) {
          before[column].clear(0, chunk.size);
          set.keepSpare(before[column]);
        }
      }
    }
    unlinkFrom(from, first);
  }

  /** Drops an archetype's last rows, and the chunks that this empties. */
  void dropLast(Archetype archetype, int rows) {
    int left = rows;
    while (left > 0 && left >= archetype.last().size) {
      StoredChunk last = archetype.last();
      left -= last.size;
      last.truncate(0);
      release(last);
    }
    if (left > 0) {
      archetype.last().truncate(archetype.last().size - left);
    }
  }

  /**
   * Returns a chunk that is not yet part of the storage, to be an archetype's chunk at an index.
   */
  StoredChunk prepare(int id, Archetype archetype, int index, int rows) {
    cover(id);
    StoredChunk chunk = new StoredChunk(id, archetype, types);
    chunk.entities = new long[capacityFor(rows)];
    chunk.columns = newColumns(chunk, index, chunk.entities.length);
    return chunk;
  }

  /**
   * Drops all rows, and makes these the only chunks, in iteration order. The caller must fill them,
   * and the entity table.
   */
  void replaceAll(StoredChunk[] replacements, BitSet reusedIds) {
    for (int id = 1; id < nextId; id++) {
      StoredChunk chunk = byId[id];
      if (chunk != null) {
        if (chunk.size != 0) {
          chunk.truncate(0);
        }
        if (chunk.archetype.chunkCount != 0) {
          unlinkFrom(chunk.archetype, 0);
        }
        chunk.archetype.spare = null;
        chunk.nextSpare = null;
        if (!reusedIds.get(id)) {
          discard(chunk);
        }
      }
    }
    spareCount = 0;
    for (StoredChunk chunk : replacements) {
      byId[chunk.id] = chunk;
      nextId = Math.max(nextId, chunk.id + 1);
      register(chunk, chunk.columns);
      link(chunk);
      chunk.archetype.version++;
    }
    listFreeIds();
  }

  /** Shrinks the tables that go by chunk id, if they are mostly unused. */
  public void trimIds() {
    listFreeIds();
    if (byId.length > 4 * nextId + SPARE_ALLOWANCE) {
      byId = Arrays.copyOf(byId, 2 * nextId);
      freeIds.trim(byId.length);
      types.columnSets().forEach(set -> set.trim(byId.length));
    }
  }

  public void discardSpares() {
    for (int i = 0; i < types.columnSets().size(); i++) {
      types.columnSets().get(i).discardSpares();
    }
    if (spareCount != 0) {
      archetypes.known().forEach(this::discardSpares);
    }
  }

  private void makeRoom(Archetype archetype, int size) {
    int chunkCount = (size - 1) / Table.MAX_ROWS + 1;
    if (archetype.chunkCount != 0) {
      grow(archetype.last(), archetype.chunkCount - 1, size);
    }
    if (chunkCount - archetype.chunkCount > unusedIds()) {
      discardSpares();
    }
    archetype.makeRoomForChunks(chunkCount);
    StoredChunk previous = null;
    for (int index = archetype.chunkCount; index < chunkCount; index++) {
      StoredChunk chunk = previous == null ? archetype.spare : previous.nextSpare;
      if (chunk == null) {
        chunk = createSpare(archetype, previous);
      }
      grow(chunk, index, size);
      if (chunk.chunkValues == StoredChunk.NO_VALUES) {
        chunk.chunkValues = defaultChunkValues(archetype);
      }
      previous = chunk;
    }
  }

  private StoredChunk createSpare(Archetype archetype, @Nullable StoredChunk previous) {
    if (unusedIds() == 0) {
      throw Misuse.full("chunks", MAX_CHUNKS);
    }
    int id = freeIds.isEmpty() ? nextId : freeIds.get(freeIds.size() - 1);
    cover(id);
    StoredChunk chunk = new StoredChunk(id, archetype, types);
    if (id == nextId) {
      nextId++;
    } else {
      freeIds.removeLast();
    }
    byId[id] = chunk;
    if (previous == null) {
      archetype.spare = chunk;
    } else {
      previous.nextSpare = chunk;
    }
    spareCount++;
    return chunk;
  }

  private StoredChunk takeSpare(Archetype archetype) {
    StoredChunk chunk = requireNonNull(archetype.spare);
    archetype.spare = chunk.nextSpare;
    chunk.nextSpare = null;
    spareCount--;
    return chunk;
  }

  private void release(StoredChunk chunk) {
    Archetype archetype = chunk.archetype;
    unlinkFrom(archetype, chunk.index);
    if (archetype.spare == null || spareCount < SPARE_ALLOWANCE) {
      chunk.chunkValues = StoredChunk.NO_VALUES;
      chunk.nextSpare = archetype.spare;
      archetype.spare = chunk;
      spareCount++;
    } else {
      discard(chunk);
    }
  }

  private void discardSpares(Archetype archetype) {
    while (archetype.spare != null) {
      discard(takeSpare(archetype));
    }
  }

  private void discard(StoredChunk chunk) {
    unregister(chunk);
    chunk.discard(archetypes.none);
    Arrays.fill(byId, chunk.id, chunk.id + 1, null);
    freeIds.add(chunk.id);
  }

  private int unusedIds() {
    return freeIds.size() + MAX_CHUNKS + 1 - nextId;
  }

  /** Makes room for an id, also among the free ones, so that releasing it needs no memory. */
  private void cover(int id) {
    if (id >= byId.length) {
      freeIds.reserve(id * 2 - freeIds.size());
      byId = Arrays.copyOf(byId, id * 2);
    }
  }

  /** Puts the lowest on top. */
  private void listFreeIds() {
    while (nextId > 1 && byId[nextId - 1] == null) {
      nextId--;
    }
    freeIds.clear();
    for (int id = nextId - 1; id > 0; id--) {
      if (byId[id] == null) {
        freeIds.add(id);
      }
    }
  }

  /** Goes by the size of the whole archetype, so that a second chunk starts at full size. */
  private static void grow(StoredChunk chunk, int index, int archetypeSize) {
    int capacity = capacityFor(archetypeSize);
    if (capacity > chunk.entities.length) {
      Column[] columns = newColumns(chunk, index, capacity);
      chunk.entities = Arrays.copyOf(chunk.entities, capacity);
      for (int i = 0; chunk.size != 0 && i < columns.length; i++) {
        chunk.columns[i].copyRows(0, columns[i], 0, chunk.size);
      }
      register(chunk, columns);
    }
  }

  private static int capacityFor(int rows) {
    return Integer.highestOneBit(Math.max(MIN_ROWS, Math.min(rows, Table.MAX_ROWS)) - 1) * 2;
  }

  private static int padded(int capacity, int chunkIndex) {
    int padding = chunkIndex < WIDELY_PADDED_CHUNKS ? WIDE_PADDING_ROWS : PADDING_ROWS;
    return capacity < Table.MAX_ROWS ? capacity : capacity + padding;
  }

  private static Column[] newColumns(StoredChunk chunk, int index, int capacity) {
    ColumnSet<?>[] sets = chunk.archetype.columnSets;
    Column[] columns = new Column[sets.length];
    Arrays.setAll(columns, i -> sets[i].allocate(chunk.id, padded(capacity, index)));
    return columns;
  }

  private static void register(StoredChunk chunk, Column[] columns) {
    chunk.columns = columns;
    for (int i = 0; i < columns.length; i++) {
      chunk.archetype.columnSets[i].register(chunk.id, columns[i]);
    }
  }

  private static void unregister(StoredChunk chunk) {
    for (int i = 0; i < chunk.columns.length; i++) {
      chunk.archetype.columnSets[i].register(chunk.id, null);
    }
  }

  private void link(StoredChunk chunk) {
    Archetype archetype = chunk.archetype;
    if (archetype.chunkCount == 0) {
      archetypes.activate(archetype);
    }
    chunk.index = archetype.chunkCount++;
    archetype.chunks[chunk.index] = chunk;
    version++;
  }

  private void unlinkFrom(Archetype archetype, int index) {
    Arrays.fill(archetype.chunks, index, archetype.chunkCount, null);
    archetype.chunkCount = index;
    if (index == 0) {
      archetypes.deactivate(archetype);
    }
    version++;
  }

  private static Object[] defaultChunkValues(Archetype archetype) {
    if (archetype.chunkTypes.length == 0) {
      return StoredChunk.NO_VALUES;
    }
    Object[] values = new Object[archetype.chunkTypes.length];
    Arrays.setAll(values, i -> requireNonNull(archetype.chunkTypes[i].descriptor.newInstance()));
    return values;
  }
}
