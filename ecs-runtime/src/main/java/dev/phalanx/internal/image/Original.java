package dev.phalanx.internal.image;

import dev.phalanx.spi.DataType;
import dev.phalanx.spi.FieldColumn;

/**
 * A shared value, chunk value or signal as the world had it, for a snapshot that stays in memory.
 *
 * @param fields one row, with the fields that the value had at the time
 */
public record Original(DataType type, Object value, FieldColumn fields) {
  /** Builds the value as a restore from a file would, and so runs the constructors in it. */
  @SuppressWarnings("SuspiciousSystemArraycopy") // Both are arrays of the same field.
  void rebuild() {
    FieldColumn saved = type.newColumn(1);
    saved.reset(0, 1);
    for (int field = 0; field < type.fields().size(); field++) {
      if (!type.fields().get(field).isTransient()) {
        System.arraycopy(fields.array(field), 0, saved.array(field), 0, 1);
      }
    }
    saved.read(0);
  }
}
