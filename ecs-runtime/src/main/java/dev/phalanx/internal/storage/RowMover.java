package dev.phalanx.internal.storage;

import dev.phalanx.spi.Column;

/**
 * Adds, moves and removes rows. New rows go to the end of an archetype, and holes are filled from
 * there.
 */
public final class RowMover {
  private final EntityTable entities;
  private final Chunks chunks;

  RowMover(EntityTable entities, Chunks chunks) {
    this.entities = entities;
    this.chunks = chunks;
  }

  /**
   * Brings a reserved handle to life in a chunk from {@link Chunks#withRoom}, and returns its row.
   */
  public int create(ChunkStore chunk, long entity) {
    int row = chunk.size++;
    chunk.entities[row] = entity;
    entities.create(entity, chunk.place(row));
    chunk.markReceived();
    return row;
  }

  /**
   * Creates entities in the next rows of such a chunk. The entity table must have room for them.
   */
  public void createRun(ChunkStore chunk, int count) {
    entities.createRun(chunk.entities, chunk.size, chunk.size + count, chunk.place(0));
    chunk.size += count;
    chunk.markReceived();
  }

  public void destroy(long entity, ChunkStore chunk, int row) {
    entities.destroy(entity);
    closeHole(chunk, row);
  }

  public void destroyAll(Archetype archetype) {
    while (archetype.chunkCount != 0) {
      ChunkStore last = archetype.last();
      // Backwards, so that the next spawns get the slots in this order.
      for (int row = last.size - 1; row >= 0; row--) {
        entities.destroy(last.entities[row]);
      }
      chunks.truncate(last, 0);
    }
  }

  /** Moves a row to another archetype, and returns the chunk whose last row it now is. */
  public ChunkStore move(ChunkStore source, int row, Archetype to) {
    ChunkStore target = chunks.withRoom(to, 1);
    int targetRow = target.size++;
    StoredType[] fragments = source.archetype.fragments;
    Column[] columns = source.columns;
    for (int i = 0; i < columns.length; i++) {
      Column targetColumn = fragments[i].columnOrNull(target.id);
      if (targetColumn != null) {
        columns[i].copyRow(row, targetColumn, targetRow);
      }
    }
    rehome(source, row, target, targetRow);
    target.markReceived();
    closeHole(source, row);
    return target;
  }

  /**
   * Moves adjacent rows to another archetype: by relinking if they are a whole chunk, else by array
   * copies.
   */
  public void moveRun(ChunkStore source, int row, int count, Archetype to, Landing landing) {
    if (count == source.size && Chunks.canRelink(source, to)) {
      chunks.relink(source, to);
      landing.landed(source, 0, count);
      return;
    }
    // A run is at most a chunk long, so it lands in at most two. Room is made and the hole is
    // closed before the landing runs, because a class's defaults are user code that may throw.
    ChunkStore first = chunks.withRoom(to, count);
    int firstRow = first.size;
    int firstCount = Math.min(count, first.entities.length - firstRow);
    append(source, row, first, firstCount);
    ChunkStore second = first;
    int moved = firstCount;
    try {
      if (moved < count) {
        second = chunks.withRoom(to, count - moved);
        append(source, row + moved, second, count - moved);
        moved = count;
      }
    } finally {
      closeHoles(source, row, moved);
    }
    landing.landed(first, firstRow, firstRow + firstCount);
    if (second != first) {
      landing.landed(second, 0, count - firstCount);
    }
  }

  private void append(ChunkStore source, int row, ChunkStore target, int count) {
    copyRun(source, row, target, target.size, count);
    target.size += count;
  }

  private void closeHole(ChunkStore chunk, int row) {
    ChunkStore last = chunk.archetype.last();
    int lastRow = last.size - 1;
    if (last != chunk || lastRow != row) {
      Column[] from = last.columns;
      Column[] to = chunk.columns;
      for (int i = 0; i < from.length; i++) {
        from[i].copyRow(lastRow, to[i], row);
      }
      rehome(last, lastRow, chunk, row);
      chunk.markReceived();
    }
    chunks.truncate(last, lastRow);
  }

  private void closeHoles(ChunkStore chunk, int from, int count) {
    int end = from + count;
    int row = from;
    while (row < end && chunk.archetype.last() != chunk) {
      ChunkStore last = chunk.archetype.last();
      int taken = Math.min(end - row, last.size);
      copyRun(last, last.size - taken, chunk, row, taken);
      chunks.truncate(last, last.size - taken);
      row += taken;
    }
    if (row < end) {
      int taken = Math.min(end - row, chunk.size - end);
      copyRun(chunk, chunk.size - taken, chunk, row, taken);
      chunks.truncate(chunk, chunk.size - (end - row));
    }
  }

  private void copyRun(ChunkStore source, int row, ChunkStore target, int targetRow, int count) {
    StoredType[] fragments = source.archetype.fragments;
    for (int i = 0; i < fragments.length; i++) {
      Column targetColumn = fragments[i].columnOrNull(target.id);
      if (targetColumn != null) {
        fragments[i].copyRun(source.columns[i], row, targetColumn, targetRow, count);
      }
    }
    for (int i = 0; i < count; i++) {
      rehome(source, row + i, target, targetRow + i);
    }
    target.markReceived();
  }

  private void rehome(ChunkStore source, int row, ChunkStore target, int targetRow) {
    long entity = source.entities[row];
    target.entities[targetRow] = entity;
    entities.move(entity, target.place(targetRow));
    source.copySparse(row, target, targetRow);
  }
}
