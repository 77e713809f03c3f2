package dev.phalanx.internal.storage.type;

import dev.phalanx.spi.Column;
import dev.phalanx.spi.Table;

/**
 * Several bits for each row of a chunk, one in each <em>slot</em>. One column says which rows have
 * each sparse type, and another which rows each watcher has yet to see.
 *
 * <pre>
 * words  | a summary per slot | the rows of slot 0 | the rows of slot 1 | ...
 * </pre>
 *
 * <p>Bit {@code w} of a summary is set exactly if the slot's word {@code w} is not 0, so a search
 * costs what it finds. Past a chunk's last row the bits are 0. Threads that may set bits of one
 * slot at once lock the column.
 */
public final class RowBits extends Column {
  private final long[] words;
  private final int slots;
  private final int wordsPerSlot;

  public RowBits(int slots, int capacity) {
    this.slots = slots;
    wordsPerSlot = (Math.min(capacity, Table.MAX_ROWS) + Long.SIZE - 1) / Long.SIZE;
    words = new long[slots + slots * wordsPerSlot];
  }

  /** Returns the bits of a word that stand for the rows from {@code from} up to {@code to}. */
  public static long mask(int word, int from, int to) {
    return below(to - (word << 6)) & ~below(from - (word << 6));
  }

  /** Returns the bits of a summary that stand for those rows, of which there is at least one. */
  public static long wordsOf(int from, int to) {
    return -1L << (from >>> 6) & -1L >>> (63 - ((to - 1) >>> 6));
  }

  public boolean has(int slot, int row) {
    return (word(slot, row >>> 6) & 1L << row) != 0;
  }

  public boolean hasAll(int slot, int from, int to) {
    for (int word = from >>> 6; word << 6 < to; word++) {
      if ((mask(word, from, to) & ~word(slot, word)) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns a slot's bits for the rows from {@code 64 * word}. */
  public long word(int slot, int word) {
    return words[slots + slot * wordsPerSlot + word];
  }

  public long summary(int slot) {
    return words[slot];
  }

  public void setWord(int slot, int word, long bits) {
    words[slots + slot * wordsPerSlot + word] = bits;
    // With no branch, since which way it goes is anyone's guess where rows are scattered.
    words[slot] = (words[slot] & ~(1L << word)) | ((bits | -bits) >>> 63 << word);
  }

  public void set(int slot, int row) {
    words[slots + slot * wordsPerSlot + (row >>> 6)] |= 1L << row;
    words[slot] |= 1L << (row >>> 6);
  }

  public void unset(int slot, int row) {
    setWord(slot, row >>> 6, word(slot, row >>> 6) & ~(1L << row));
  }

  public void set(int slot, int from, int to, boolean value) {
    for (int word = from >>> 6; word << 6 < to; word++) {
      put(slot, word, mask(word, from, to), value ? -1L : 0);
    }
  }

  @Override
  public void copyRow(int row, Column target, int targetRow) {
    RowBits other = (RowBits) target;
    for (int slot = 0; slot < slots; slot++) {
      if ((summary(slot) | other.summary(slot)) != 0) {
        other.put(slot, targetRow >>> 6, 1L << targetRow, -(word(slot, row >>> 6) >>> row & 1));
      }
    }
  }

  @Override
  public void copyRows(int row, Column target, int targetRow, int count) {
    RowBits other = (RowBits) target;
    for (int slot = 0; slot < slots; slot++) {
      boolean isUsed = (summary(slot) | other.summary(slot)) != 0;
      for (int done = 0, rows; isUsed && done < count; done += rows) {
        int from = row + done;
        int to = targetRow + done;
        rows = Math.min(count - done, Long.SIZE - Math.max(from & 63, to & 63));
        other.put(slot, to >>> 6, below(rows) << to, word(slot, from >>> 6) >>> from << to);
      }
    }
  }

  @Override
  public void clear(int from, int to) {
    for (int slot = 0; slot < slots; slot++) {
      if (summary(slot) != 0) {
        set(slot, from, to, false);
      }
    }
  }

  private void put(int slot, int word, long mask, long bits) {
    setWord(slot, word, (word(slot, word) & ~mask) | (bits & mask));
  }

  private static long below(int count) {
    return count >= Long.SIZE ? -1L : count <= 0 ? 0 : (1L << count) - 1;
  }
}
