package dev.phalanx.internal.image;

import dev.phalanx.spi.Kind;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;

/**
 * All the saved values of one type, an array per field. A row is an entity's fragment, a chunk's
 * value, a distinct shared value or a signal, in the order in which the image mentions them.
 */
public final class SavedType {
  public static final int NO_ROW = -1;

  public final String name;
  public final Kind kind;
  public final List<SavedField> fields;

  /** By field. They may be longer than {@link #rows}. */
  public final Object[] arrays;

  public int rows;

  /** A sparse tag's bits: whole words for each archetype that lists it. */
  public final LongArrayList bits = new LongArrayList();

  /** The row of the instance that a mutable shared fragment's class stands for. */
  public int defaultRow = NO_ROW;

  /** The live shared values by row, so that a rollback can keep their identity. Not in files. */
  public final List<Object> originals = new ArrayList<>();

  private int capacity;

  public SavedType(String name, Kind kind, List<SavedField> fields) {
    this.name = name;
    this.kind = kind;
    this.fields = fields;
    arrays = fields.stream().map(field -> field.encoding().newArray(0)).toArray();
  }

  public boolean isShared() {
    return kind == Kind.CONSTANT_SHARED || kind == Kind.MUTABLE_SHARED;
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

  public void clear() {
    rows = 0;
    defaultRow = NO_ROW;
    bits.clear();
    originals.clear();
  }
}
