package dev.phalanx.internal.image;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.collect.LongList;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.Kind;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All the saved values of one type, an array per field. A row is an entity's fragment, a chunk's
 * value, a distinct shared value or a signal, in the order in which the image mentions them.
 */
public final class SavedType {
  public static final int NO_ROW = -1;

  // For the small objects around a type, a field or a shared value, taken generously.
  private static final int OVERHEAD = 96;

  public final String name;
  public final Kind kind;

  /** Whether {@link #bits} say which rows have it. */
  public final boolean isSparse;

  public final List<SavedField> fields;

  /** By field. They may be longer than {@link #rows}. */
  public final Object[] arrays;

  public int rows;

  /** A sparse type's bits: whole words for each archetype that lists it. */
  final LongList bits = new LongList();

  // By word: how many bits are set up to its end.
  private final IntList counts = new IntList();

  /** The row of the instance that a mutable shared fragment's class stands for. */
  public int defaultRow = NO_ROW;

  /** By row, unless it is a fragment or was read from a file. */
  public final List<Original> originals = new ArrayList<>();

  /** The processor or subsystem whose fields these are, unless they were read from a file. */
  public @Nullable Declaration capturedBy;

  /** Its records that cannot change, by path. */
  public final Map<String, Object> records = new HashMap<>();

  private int capacity;

  public SavedType(String name, Kind kind, boolean isSparse, List<SavedField> fields) {
    this.isSparse = isSparse;
    this.name = name;
    this.kind = kind;
    this.fields = fields;
    arrays = fields.stream().map(field -> field.encoding().newArray(0)).toArray();
  }

  public boolean isShared() {
    return kind == Kind.CONSTANT_SHARED || kind == Kind.MUTABLE_SHARED;
  }

  /** Appends the bits of up to 64 rows. */
  public void addWord(long word) {
    counts.add(countBefore(bits.size()) + Long.bitCount(word));
    bits.add(word);
  }

  /** Counts the bits that are set in the words before this one. */
  int countBefore(int word) {
    return word == 0 ? 0 : counts.get(word - 1);
  }

  /** Returns the index of a field, or -1. */
  public int indexOf(String field) {
    for (int index = 0; index < fields.size(); index++) {
      if (fields.get(index).name().equals(field)) {
        return index;
      }
    }
    return -1;
  }

  /**
   * Returns one value, boxed: an enum's as the constant's name, a codec's as its bytes, and a
   * collection as plain lists and maps.
   */
  public @Nullable Object valueAt(int field, int row) {
    Object value = Array.get(arrays[field], row);
    if (value instanceof byte[] bytes && fields.get(field).encoding().isCollection()) {
      return Items.fromBytes(fields.get(field), bytes).toPlain(fields.get(field));
    }
    if (value instanceof Short code && fields.get(field).encoding() == Encoding.ENUM) {
      return code == 0 ? null : fields.get(field).constants().get(code - 1);
    }
    return value;
  }

  /** Refuses to be written if a constructor would refuse to read it back. */
  void checkRebuildable() throws IOException {
    try {
      originals.forEach(Original::rebuild);
    } catch (RuntimeException e) {
      throw new IOException(
          "The save would not open, because a "
              + name
              + " cannot be built again from its saved fields: "
              + e
              + ". Let its constructor accept them, and the defaults of its @Transient fields.",
          e);
    }
  }

  /** Makes room for this many rows in all. */
  @SuppressWarnings("SuspiciousSystemArraycopy") // Both are arrays of the same field.
  public void reserve(int total) {
    if (total > capacity) {
      capacity = capacity == 0 ? total : Math.max(total, capacity + capacity / 4);
      for (int field = 0; field < arrays.length; field++) {
        Object larger = fields.get(field).encoding().newArray(capacity);
        System.arraycopy(arrays[field], 0, larger, 0, rows);
        arrays[field] = larger;
      }
    }
  }

  /** Estimates the memory that it holds. */
  public long bytes() {
    long bytes = OVERHEAD * (1L + arrays.length * (1L + originals.size()));
    bytes += 12L * bits.elements().length;
    for (int field = 0; field < arrays.length; field++) {
      bytes += (long) capacity * fields.get(field).encoding().width;
      if (arrays[field] instanceof Object[] objects) {
        bytes += bytesOf(objects);
      }
    }
    return bytes;
  }

  private static long bytesOf(@Nullable Object[] objects) {
    long bytes = 0;
    for (int row = 0; row < objects.length; row++) {
      if (objects[row] instanceof byte[] encoded) {
        bytes += 24 + encoded.length;
      } else if (objects[row] instanceof String text
          && (row == 0 || objects[row - 1] != objects[row])) {
        bytes += 48 + 2L * text.length();
      }
    }
    return bytes;
  }

  public void clear() {
    rows = 0;
    defaultRow = NO_ROW;
    bits.clear();
    counts.clear();
    originals.clear();
  }
}
