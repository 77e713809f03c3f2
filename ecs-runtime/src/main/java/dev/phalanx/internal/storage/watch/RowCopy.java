package dev.phalanx.internal.storage.watch;

import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.RowBits;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/** A fragment's values in some rows of a chunk, kept to find out later which have been written. */
final class RowCopy {
  private static final int[] NO_ROWS = {};

  private final StoredType type;
  private final int fields;
  private final RowBits found = new RowBits(1, Table.MAX_ROWS);
  // A bit for each row of the copy.
  private final long[] same = new long[Table.MAX_ROWS / Long.SIZE];
  private FieldColumn before;
  // Scattered rows are gathered here again, to be compared in one sweep.
  private FieldColumn after;
  private int capacity;
  // Which rows of the chunk the copy's rows stand for, if they are scattered.
  private int[] rows = NO_ROWS;
  private boolean isScattered;
  private int from;
  private int to;

  RowCopy(StoredType type) {
    this.type = type;
    fields = type.descriptor.fields().size();
    before = type.descriptor.newColumn(0);
    after = before;
  }

  /** Copies a range of a fragment that is not sparse. */
  void takeRange(StoredChunk chunk, int from, int to) {
    makeRoom(to, false);
    chunk.column(type).copyRows(from, before, from, to - from);
    this.from = from;
    this.to = to;
  }

  /** Copies those rows that have the fragment, of a range or, given a list, of a part of that. */
  void takeEach(StoredChunk chunk, int @Nullable [] listed, int start, int end) {
    makeRoom(end - start, true);
    from = 0;
    to = 0;
    for (int i = start; i < end; i++) {
      int row = listed == null ? i : listed[i];
      if (chunk.has(row, type)) {
        rows[to++] = row;
      }
    }
    gather(chunk, before);
  }

  /** Marks the rows whose bits differ from the copy's, and forgets the copy. */
  void markChanged(StoredChunk chunk, int[] slots) {
    if (from == to) {
      return;
    }
    if (isScattered) {
      gather(chunk, after);
    }
    compare(isScattered ? after : chunk.column(type));
    for (int word = from >>> 6; word << 6 < to; word++) {
      long differing = RowBits.mask(word, from, to) & ~same[word];
      if (!isScattered) {
        found.setWord(0, word, differing);
      }
      for (; isScattered && differing != 0; differing &= differing - 1) {
        found.set(0, rows[word << 6 | Long.numberOfTrailingZeros(differing)]);
      }
    }
    moveFoundTo(chunk.marks(), slots);
    before.clear(from, to);
    if (isScattered) {
      after.clear(from, to);
    }
    to = from;
  }

  /** Marks those rows that have the fragment, as {@link #takeEach} finds them, with no copy. */
  void markEach(StoredChunk chunk, int @Nullable [] listed, int start, int end, int[] slots) {
    for (int i = start; i < end; i++) {
      int row = listed == null ? i : listed[i];
      if (!type.isSparse || chunk.has(row, type)) {
        found.set(0, row);
      }
    }
    moveFoundTo(chunk.marks(), slots);
  }

  private void makeRoom(int needed, boolean scattered) {
    if (needed > capacity) {
      int grown = Math.min(2 * needed, Table.MAX_ROWS);
      before = type.descriptor.newColumn(grown);
      capacity = grown;
    }
    if (scattered && rows.length < capacity) {
      after = type.descriptor.newColumn(capacity);
      rows = new int[capacity];
    }
    isScattered = scattered;
  }

  private void gather(StoredChunk chunk, FieldColumn target) {
    for (int i = 0; i < to; i++) {
      chunk.column(type).copyRow(chunk.valueRow(rows[i], type), target, i);
    }
  }

  /**
   * Leaves in {@link #same} the rows that are as they were. A row that differs is not read again.
   */
  private void compare(FieldColumn now) {
    for (int word = from >>> 6; word << 6 < to; word++) {
      same[word] = RowBits.mask(word, from, to);
    }
    for (int field = 0; field < fields; field++) {
      Object values = now.array(field);
      Object copies = before.array(field);
      for (int word = from >>> 6; word << 6 < to; word++) {
        if (same[word] != 0) {
          int first = word << 6 | Long.numberOfTrailingZeros(same[word]);
          int end = ((word + 1) << 6) - Long.numberOfLeadingZeros(same[word]);
          same[word] &= ~Differences.between(values, copies, first, end);
        }
      }
    }
  }

  private void moveFoundTo(RowBits marks, int[] slots) {
    if (found.summary(0) == 0) {
      return;
    }
    synchronized (marks) {
      for (long words = found.summary(0); words != 0; words &= words - 1) {
        int word = Long.numberOfTrailingZeros(words);
        for (int slot : slots) {
          marks.setWord(slot, word, marks.word(slot, word) | found.word(0, word));
        }
        found.setWord(0, word, 0);
      }
    }
  }
}
