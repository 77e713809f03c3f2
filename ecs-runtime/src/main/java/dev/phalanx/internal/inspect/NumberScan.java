package dev.phalanx.internal.inspect;

import dev.phalanx.inspect.NumberReceiver;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/** Goes through a fragment's columns for the rows whose numbers lie in a box. */
final class NumberScan {
  private final int[] rows = new int[Table.MAX_ROWS];
  private final long[] entities = new long[Table.MAX_ROWS];
  private double[][] numbers = {};

  /** Takes no bounds for a sparse fragment. */
  void run(
      Storage storage,
      InspectedField[] fields,
      double[] min,
      double[] max,
      @Nullable StillBounds bounds,
      NumberReceiver to) {
    if (numbers.length != fields.length) {
      numbers = new double[fields.length][Table.MAX_ROWS];
    }
    StoredType type = fields[0].owner;
    for (Archetype at = storage.archetypes.first(); at != null; at = at.next()) {
      if (!type.isSparse && !at.has(type)) {
        continue;
      }
      double[][] ranges = bounds == null ? null : bounds.of(at, fields);
      for (int i = 0; i < at.chunkCount; i++) {
        if (ranges != null && StillBounds.misses(ranges[i], min, max)) {
          continue;
        }
        int count =
            type.isSparse
                ? pickSparse(at.chunks[i], fields, min, max)
                : pickDense(at.chunks[i], fields, min, max);
        if (count > 0) {
          to.receive(entities, numbers, count);
        }
      }
    }
  }

  private int pickDense(StoredChunk chunk, InspectedField[] fields, double[] min, double[] max) {
    FieldColumn column = chunk.column(fields[0].owner);
    int from = 0;
    for (int field = 0; field < fields.length; field++) {
      if (column.array(fields[field].index) instanceof float[] floats) {
        from = firstWithin(floats, from, chunk.size, (float) min[field], (float) max[field]);
      }
    }
    int count = chunk.size - from;
    for (int i = 0; i < count; i++) {
      rows[i] = from + i;
    }
    for (int field = 0; field < fields.length; field++) {
      Object array = column.array(fields[field].index);
      count =
          array instanceof float[] floats
              ? keepFloats(floats, count, min[field], max[field])
              : keepWithin(array, count, min[field], max[field]);
    }
    for (int field = 0; field < fields.length; field++) {
      gather(column.array(fields[field].index), count, numbers[field]);
    }
    for (int i = 0; i < count; i++) {
      entities[i] = chunk.entities[rows[i]];
    }
    return count;
  }

  // Gets quickly through a chunk that is all outside.
  private static int firstWithin(float[] values, int from, int to, float min, float max) {
    for (int row = from; row < to; row++) {
      if (values[row] <= max && values[row] >= min) {
        return row;
      }
    }
    return to;
  }

  // By whole numbers and with no branch, since which rows pass is as good as random.
  private int keepFloats(float[] values, int count, double min, double max) {
    if (!(min <= max)) {
      return 0;
    }
    float low = (float) min < min ? Math.nextUp((float) min) : (float) min;
    float high = (float) max > max ? Math.nextDown((float) max) : (float) max;
    long first = rank(low == 0 ? -0f : low);
    long last = rank(high == 0 ? 0f : high);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int row = rows[i];
      long rank = rank(values[row]);
      rows[kept] = row;
      kept += (int) (~((rank - first) | (last - rank)) >>> 63);
    }
    return kept;
  }

  /** Returns a number that rises with the value. A NaN's lies beyond an infinity's. */
  private static int rank(float value) {
    int bits = Float.floatToRawIntBits(value);
    return bits ^ (bits >> 31 >>> 1);
  }

  private int keepWithin(Object array, int count, double min, double max) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      double value = RawReads.numberAt(array, rows[i]);
      rows[kept] = rows[i];
      kept += value >= min && value <= max ? 1 : 0;
    }
    return kept;
  }

  private void gather(Object array, int count, double[] into) {
    for (int i = 0; i < count; i++) {
      into[i] = RawReads.numberAt(array, rows[i]);
    }
  }

  private int pickSparse(StoredChunk chunk, InspectedField[] fields, double[] min, double[] max) {
    StoredType type = fields[0].owner;
    int count = 0;
    for (int row = 0; row < chunk.size; row++) {
      boolean passes = chunk.has(row, type);
      for (int field = 0; passes && field < fields.length; field++) {
        Object array = chunk.column(type).array(fields[field].index);
        double value = RawReads.numberAt(array, chunk.valueRow(row, type));
        numbers[field][count] = value;
        passes = value >= min[field] && value <= max[field];
      }
      if (passes) {
        entities[count++] = chunk.entities[row];
      }
    }
    return count;
  }
}
