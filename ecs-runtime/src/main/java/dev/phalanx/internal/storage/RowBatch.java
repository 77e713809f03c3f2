package dev.phalanx.internal.storage;

import static java.util.Objects.requireNonNull;

import dev.phalanx.spi.Column;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/**
 * Entities that are about to leave one archetype, for one other or for good. {@link #finish} moves
 * them a column at a time. The outcome is exactly that of {@link RowMover} taking them in turn, so
 * nothing shows where a batch began or ended.
 *
 * <p>None can be taken twice: either they follow a {@link RowRun}, or they are {@linkplain
 * EntityTable#hide hidden}. {@link Guard} finishes the batch before any other call can look. It
 * stays within the source's and the target's last chunks, so finishing makes no chunk, runs no user
 * code and meets no limit.
 */
public final class RowBatch {
  // Few enough that the entities' entries are still in the cache when it is finished.
  private static final int MAX_ROWS = 512;
  private static final int NO_CHUNK = -1;

  // A run this long is worth moving by itself when it breaks off.
  private static final int LONG_RUN = 32;

  private final EntityTable entities;
  private final Chunks chunks;
  private final RowRun run;

  private long[] leaving = {};

  // Where each stood when its turn came. The i-th is filled from the tail's i-th row from the end.
  private int[] holes = {};

  private int count;
  private int room;

  // How many may follow the run, or 0 once one has not.
  private int runRoom;

  private int checkedChunk;
  private boolean hasMarks;
  private @Nullable Archetype source;
  private @Nullable ChunkStore target;

  // The target's column and first free row for the fragment that they gain, if any.
  private @Nullable Column gainedColumn;
  private int firstGainedRow;
  private boolean gainsDefaults;

  // That fragment, if its values need checking.
  private @Nullable StoredType checked;

  RowBatch(EntityTable entities, Chunks chunks) {
    this.entities = entities;
    this.chunks = chunks;
    run = new RowRun(entities, chunks);
  }

  /**
   * Opens it, if there is room, for entities that go to an archetype or else are destroyed, as one
   * just was from the vacated place.
   */
  boolean open(Archetype from, int vacated, @Nullable Archetype to) {
    ChunkStore tail = from.last;
    ChunkStore next = to == null ? null : to.last;
    if (tail == null || (to != null && next == null)) {
      return false;
    }
    if (holes.length == 0) {
      leaving = new long[MAX_ROWS];
      holes = new int[MAX_ROWS];
    }
    int free = next == null ? MAX_ROWS : next.entities.length - next.size;
    room = Math.min(MAX_ROWS, Math.min(free, tail.size - 1));
    if (room != 0) {
      count = 0;
      checkedChunk = NO_CHUNK;
      runRoom = Math.min(room, run.begin(vacated, tail));
      hasMarks = tail.hasMarks() || run.hasMarks();
      source = from;
      target = next;
    }
    return room != 0;
  }

  /**
   * Names the one type that the target has and the source lacks. Its default must run no user code.
   */
  public void gains(StoredType type, boolean asDefault) {
    ChunkStore next = requireNonNull(target);
    checked = type.takesAnyValue() ? null : type;
    gainsDefaults = asDefault;
    gainedColumn = type.columnOrNull(next.id);
    firstGainedRow = next.size;
  }

  /** Returns whether it is open, has room, and the entity is alive in its source. */
  public boolean takes(long entity) {
    if (runRoom != 0) {
      if (count < runRoom && run.handle(count) == entity) {
        return true;
      }
      if (count >= LONG_RUN) {
        return false;
      }
      leaveRun();
    }
    int place = entities.place(entity);
    return count < room && entity > 0 && (Table.chunk(place) == checkedChunk || check(place));
  }

  /** Adds an entity that it {@link #takes}. */
  public void add(long entity) {
    leaving[count++] = entity;
    if (runRoom == 0) {
      entities.hide(entity);
    }
  }

  /**
   * Adds an entity that it {@link #takes}, with a value of the type that it {@link #gains}. Returns
   * false if the value cannot be stored, so that a single call can fail as it always does.
   */
  public boolean add(long entity, Object value) {
    Column column = gainedColumn;
    if (column != null) {
      try {
        if (checked != null) {
          checked.checkValue(value);
        }
        column.write(firstGainedRow + count, value);
      } catch (Throwable fromAccessor) {
        return false;
      }
      if (!isOpen()) {
        return false; // An accessor has used the world.
      }
    }
    add(entity);
    return true;
  }

  /** Returns how many entities it has taken since it was last opened. */
  public int count() {
    return count;
  }

  boolean isOpen() {
    return room != 0;
  }

  void finish() {
    ChunkStore tail = requireNonNull(source).last();
    ChunkStore next = target;
    boolean isRun = runRoom != 0;
    room = 0;
    runRoom = 0;
    source = null;
    target = null;
    if (gainsDefaults && gainedColumn != null) {
      gainedColumn.reset(firstGainedRow, firstGainedRow + count);
    }
    gainedColumn = null;
    int lastRow = tail.size - 1;
    int firstRow = next == null ? 0 : next.size;
    if (isRun) {
      run.move(count, tail, next);
      for (int i = 0; hasMarks && i < count; i++) {
        holes[i] = run.place(i);
      }
    } else {
      moveScattered(tail, lastRow, next, firstRow);
    }
    run.end();
    if (hasMarks) {
      moveMarks(tail, lastRow, next, firstRow);
    }
    tail.truncate(tail.size - count);
    if (next == null) {
      entities.destroyRun(leaving, count);
    } else {
      System.arraycopy(leaving, 0, next.entities, firstRow, count);
      next.size += count;
      entities.moveRun(next.entities, firstRow, next.size, next.place(0));
    }
  }

  private void leaveRun() {
    runRoom = 0;
    for (int i = 0; i < count; i++) {
      entities.hide(leaving[i]);
    }
  }

  private void moveScattered(
      ChunkStore tail, int lastRow, @Nullable ChunkStore next, int firstRow) {
    fillHolesWithHandles(tail.entities, lastRow);
    StoredType[] fragments = tail.archetype.fragments;
    for (int i = 0; i < fragments.length; i++) {
      Column to = next == null ? null : fragments[i].columnOrNull(next.id);
      tail.columns[i].fillHoles(lastRow, fragments[i].columns, holes, count, to, firstRow);
    }
  }

  private boolean check(int place) {
    if (place == Table.NOWHERE || chunks.at(place).archetype != source) {
      return false;
    }
    checkedChunk = Table.chunk(place);
    hasMarks |= chunks.at(place).hasMarks();
    return true;
  }

  private void fillHolesWithHandles(long[] tail, int lastRow) {
    for (int i = 0; i < count; i++) {
      int hole = entities.placeAt(EntityTable.index(leaving[i]));
      long filler = tail[lastRow - i];
      holes[i] = hole;
      if (filler != leaving[i]) {
        chunks.at(hole).entities[Table.row(hole)] = filler;
        entities.move(filler, hole);
      }
    }
  }

  private void moveMarks(ChunkStore tail, int lastRow, @Nullable ChunkStore next, int firstRow) {
    for (int i = 0; i < count; i++) {
      ChunkStore chunk = chunks.at(holes[i]);
      int row = Table.row(holes[i]);
      if (next != null) {
        chunk.copySparse(row, next, firstRow + i);
        next.markReceived();
      }
      if (holes[i] != tail.place(lastRow - i)) {
        tail.copySparse(lastRow - i, chunk, row);
        chunk.markReceived();
      }
    }
  }
}
