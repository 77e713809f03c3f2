package dev.phalanx.internal.storage.watch;

import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.RowBits;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A fragment's values in some rows of a chunk, kept to find out later which have been written. */
final class RowCopy {
  private static final int[] NO_ROWS = {};

  private final StoredType type;
  private final int fields;
  private final RowBits changed = new RowBits(1, Table.MAX_ROWS);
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
    compare(isScattered ? after : chunk.column(type), 0, from, to);
    if (changed.summary(0) != 0) {
      moveBitsTo(chunk.marks(), slots);
    }
    before.clear(from, to);
    if (isScattered) {
      after.clear(from, to);
    }
    to = from;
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

  /** Goes through rows in which the earlier fields are as they were. */
  private void compare(FieldColumn now, int field, int start, int end) {
    for (int row = start; field < fields && row < end; ) {
      int differs = endOfRun(now.array(field), before.array(field), row, end, true);
      compare(now, field + 1, row, differs);
      row = endOfRun(now.array(field), before.array(field), differs, end, false);
      if (isScattered) {
        for (int i = differs; i < row; i++) {
          changed.set(0, rows[i]);
        }
      } else if (differs < row) {
        changed.set(0, differs, row, true);
      }
    }
  }

  private void moveBitsTo(RowBits marks, int[] slots) {
    synchronized (marks) {
      for (long words = changed.summary(0); words != 0; words &= words - 1) {
        int word = Long.numberOfTrailingZeros(words);
        for (int slot : slots) {
          marks.setWord(slot, word, marks.word(slot, word) | changed.word(0, word));
        }
        changed.setWord(0, word, 0);
      }
    }
  }

  /**
   * Returns the first row from a start on at which two arrays stop being, or not being, the same.
   */
  private static int endOfRun(Object now, Object before, int start, int end, boolean same) {
    int row = start;
    if (now instanceof float[] a && before instanceof float[] b) {
      return same ? endOfSame(a, b, start, end) : endOfDifferent(a, b, start, end);
    } else if (now instanceof double[] a && before instanceof double[] b) {
      while (row < end
          && (Double.doubleToLongBits(a[row]) == Double.doubleToLongBits(b[row])) == same) {
        row++;
      }
    } else if (now instanceof int[] a && before instanceof int[] b) {
      while (row < end && (a[row] == b[row]) == same) {
        row++;
      }
    } else if (now instanceof long[] a && before instanceof long[] b) {
      while (row < end && (a[row] == b[row]) == same) {
        row++;
      }
    } else if (now instanceof short[] a && before instanceof short[] b) {
      while (row < end && (a[row] == b[row]) == same) {
        row++;
      }
    } else if (now instanceof byte[] a && before instanceof byte[] b) {
      while (row < end && (a[row] == b[row]) == same) {
        row++;
      }
    } else if (now instanceof char[] a && before instanceof char[] b) {
      while (row < end && (a[row] == b[row]) == same) {
        row++;
      }
    } else if (now instanceof boolean[] a && before instanceof boolean[] b) {
      while (row < end && (a[row] == b[row]) == same) {
        row++;
      }
    } else if (now instanceof Object[] a && before instanceof Object[] b) {
      while (row < end && Objects.equals(a[row], b[row]) == same) {
        row++;
      }
    }
    return row;
  }

  // Floats are what most loops write, so each of their runs has a loop with one test per row.
  private static int endOfSame(float[] a, float[] b, int start, int end) {
    for (int row = start; row < end; row++) {
      if (Float.floatToRawIntBits(a[row]) != Float.floatToRawIntBits(b[row])
          && !isSame(a[row], b[row])) {
        return row;
      }
    }
    return end;
  }

  private static int endOfDifferent(float[] a, float[] b, int start, int end) {
    for (int row = start; row < end; row++) {
      if (!(Math.abs(a[row] - b[row]) > 0) && isSame(a[row], b[row])) {
        return row;
      }
    }
    return end;
  }

  /** NaNs count as one, since their bits differ between CPUs. */
  private static boolean isSame(float a, float b) {
    return Float.floatToIntBits(a) == Float.floatToIntBits(b);
  }
}
