package dev.phalanx.internal.storage.table;

import dev.phalanx.Entities;
import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.type.ColumnSet;
import dev.phalanx.spi.Column;
import dev.phalanx.spi.Table;

/**
 * Creates, moves, permutes and removes rows, and is the only code that fills a hole. A range is a
 * position in an archetype and a count of at least one.
 *
 * <p>A row joins the end of its new archetype, and the last row of its old one takes its place. A
 * range ends up exactly as if its entities had gone one by one, in order, so how callers cut their
 * work into ranges never shows. Each call gets its memory first: if it throws, nothing has changed.
 */
public final class RowMover {
  public static final int END_OF_CYCLE = -1;

  private final EntityTable entities;
  private final ChunkAllocator chunks;

  public RowMover(EntityTable entities, ChunkAllocator chunks) {
    this.entities = entities;
    this.chunks = chunks;
  }

  /**
   * Creates entities, and returns the position of the first. The caller writes their fields.
   *
   * @param reserved the handle of the only one, or {@code NONE} for new handles
   */
  public int create(Archetype archetype, int count, long reserved) {
    entities.makeRoomFor(reserved == Entities.NONE ? count : 0);
    chunks.reserve(archetype, count);
    archetype.version++;
    int first = archetype.size();
    int left = count;
    do {
      StoredChunk chunk = chunks.withRoom(archetype);
      long entity = reserved == Entities.NONE ? entities.reserve() : reserved;
      chunk.entities[chunk.size] = entity;
      entities.create(entity, chunk.place(chunk.size++));
    } while (--left > 0);
    return first;
  }

  /** Moves rows, and returns the new position of the first. The caller writes their new fields. */
  public int move(Archetype from, int position, int count, Archetype to) {
    int first = to.size();
    from.version++;
    to.version++;
    if (count >= Table.MAX_ROWS
        && position + count == from.size()
        && Table.row(position | first) == 0) {
      chunks.relink(from, position / Table.MAX_ROWS, to);
      return first;
    }
    chunks.reserve(to, count);
    int done = 0;
    do {
      int at = position + done;
      done += append(from.chunkAt(at), Table.row(at), count - done, chunks.withRoom(to));
    } while (done < count);
    closeHole(from, position, count);
    return first;
  }

  /** Destroys entities. It needs no memory. */
  public void destroy(Archetype archetype, int position, int count) {
    archetype.version++;
    entities.destroy(archetype.entityAt(position));
    for (int at = position + 1; at < position + count; at++) {
      entities.destroy(archetype.entityAt(at));
    }
    closeHole(archetype, position, count);
  }

  /**
   * Moves rows round within an archetype.
   *
   * @param cycles lists of positions that each end with {@link #END_OF_CYCLE}. Each position gets
   *     the row of the next, and the last that of the first
   */
  public void permute(Archetype archetype, IntList cycles) {
    for (ColumnSet<?> set : archetype.columnSets) {
      set.waitingRow();
    }
    archetype.version++;
    int[] positions = cycles.elements();
    for (int column = 0; column < archetype.columnSets.length; column++) {
      rotate(archetype, column, positions, cycles.size());
    }
    for (int i = 0; i < cycles.size(); i += 2) {
      long first = archetype.entityAt(positions[i]);
      for (; positions[i + 1] != END_OF_CYCLE; i++) {
        rehome(
            archetype.entityAt(positions[i + 1]),
            archetype.chunkAt(positions[i]),
            Table.row(positions[i]));
      }
      rehome(first, archetype.chunkAt(positions[i]), Table.row(positions[i]));
    }
  }

  private static void rotate(Archetype archetype, int column, int[] positions, int count) {
    Column waiting = archetype.columnSets[column].waitingRow();
    Column target = waiting;
    int targetRow = 0;
    for (int i = 0; i < count; i++) {
      boolean ends = positions[i] == END_OF_CYCLE;
      Column source = ends ? waiting : archetype.chunkAt(positions[i]).columns[column];
      int row = ends ? 0 : Table.row(positions[i]);
      source.copyRow(row, target, targetRow);
      target = source;
      targetRow = row;
    }
    waiting.clear(0, 1);
  }

  /** Copies as many of the wanted rows as both chunks allow, and returns their number. */
  private int append(StoredChunk source, int row, int wanted, StoredChunk target) {
    int targetRow = target.size;
    int count = Math.min(wanted, Table.MAX_ROWS - Math.max(row, targetRow));
    ColumnSet<?>[] sets = source.archetype.columnSets;
    for (int i = 0; i < sets.length; i++) {
      Column column = sets[i].orNull(target.id);
      if (column != null && count == 1) {
        source.columns[i].copyRow(row, column, targetRow);
      } else if (column != null) {
        source.columns[i].copyRows(row, column, targetRow, count);
      }
    }
    rehome(source, row, 1, target, targetRow, count);
    target.size += count;
    return count;
  }

  /**
   * One by one, each row of the hole would take the row that is last by then. That puts the last
   * rows here backwards, as far as there are any behind the hole.
   */
  private void closeHole(Archetype archetype, int position, int count) {
    int size = archetype.size();
    int filled = Math.min(count, size - position - count);
    for (int done = 0; done < filled; ) {
      int last = size - 1 - done;
      int hole = position + done;
      done +=
          fill(
              archetype.chunkAt(last),
              Table.row(last),
              filled - done,
              archetype.chunkAt(hole),
              Table.row(hole));
    }
    chunks.dropLast(archetype, count);
  }

  /** Like {@link #append}, backwards and within one archetype. */
  private int fill(StoredChunk source, int lastRow, int wanted, StoredChunk target, int row) {
    int count = Math.min(wanted, Math.min(lastRow + 1, Table.MAX_ROWS - row));
    Column[] from = source.columns;
    Column[] to = target.columns;
    for (int i = 0; i < from.length; i++) {
      if (count == 1) {
        from[i].copyRow(lastRow, to[i], row);
      } else {
        from[i].copyBackwards(lastRow, to[i], row, count);
      }
    }
    rehome(source, lastRow, -1, target, row, count);
    return count;
  }

  private void rehome(
      StoredChunk source, int row, int step, StoredChunk target, int targetRow, int count) {
    rehome(source.entities[row], target, targetRow);
    for (int i = 1; i < count; i++) {
      rehome(source.entities[row + i * step], target, targetRow + i);
    }
  }

  private void rehome(long entity, StoredChunk target, int row) {
    target.entities[row] = entity;
    entities.move(entity, target.place(row));
  }
}
