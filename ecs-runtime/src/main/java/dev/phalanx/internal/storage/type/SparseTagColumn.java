package dev.phalanx.internal.storage.type;

import dev.phalanx.internal.collect.LongList;
import dev.phalanx.spi.Column;
import java.util.Arrays;

/**
 * A bit per row for each sparse tag. One column holds all the tags, so that moving a row costs one
 * call however many there are. Past a chunk's last row the bits are 0.
 */
public final class SparseTagColumn extends Column {
  // The words of the first tag, then those of the second, and so on.
  private final long[] words;
  private final int wordsPerTag;

  // Until a bit has been set, rows can come and go without a look at the words.
  private boolean isUsed;

  SparseTagColumn(int tags, int capacity) {
    wordsPerTag = (capacity + Long.SIZE - 1) / Long.SIZE;
    words = new long[tags * wordsPerTag];
  }

  public boolean has(int slot, int row) {
    return (word(slot, row >>> 6) & 1L << row) != 0;
  }

  /** Returns a tag's bits for the rows from {@code 64 * index}. */
  public long word(int slot, int index) {
    return words[slot * wordsPerTag + index];
  }

  public boolean hasAny(int slot) {
    int first = slot * wordsPerTag;
    return isUsed && Arrays.stream(words, first, first + wordsPerTag).anyMatch(word -> word != 0);
  }

  /** Appends the words that hold a tag's bits for the first rows. */
  public void appendWords(int slot, int rows, LongList to) {
    for (int index = 0; index * Long.SIZE < rows; index++) {
      to.add(word(slot, index));
    }
  }

  /** Sets or clears a row's tag, and returns whether that changed anything. */
  public boolean set(int slot, int row, boolean present) {
    return setBits(slot * wordsPerTag + (row >>> 6), 1L << row, present);
  }

  /** The same on at least one row. */
  public boolean set(int slot, int from, int to, boolean present) {
    int at = slot * wordsPerTag + (from >>> 6);
    int last = slot * wordsPerTag + ((to - 1) >>> 6);
    long mask = -1L << from;
    boolean changed = false;
    for (; at < last; at++, mask = -1L) {
      changed |= setBits(at, mask, present);
    }
    return setBits(last, mask & (-1L >>> -to), present) || changed;
  }

  @Override
  public void copyRow(int row, Column target, int targetRow) {
    SparseTagColumn other = (SparseTagColumn) target;
    if (isUsed || other.isUsed) {
      for (int slot = 0; slot * wordsPerTag < words.length; slot++) {
        other.set(slot, targetRow, has(slot, row));
      }
    }
  }

  @Override
  public void clear(int from, int to) {
    for (int slot = 0; isUsed && slot * wordsPerTag < words.length; slot++) {
      set(slot, from, to, false);
    }
  }

  private boolean setBits(int at, long mask, boolean present) {
    if (present) {
      isUsed = true;
    }
    long before = words[at];
    words[at] = present ? before | mask : before & ~mask;
    return words[at] != before;
  }
}
