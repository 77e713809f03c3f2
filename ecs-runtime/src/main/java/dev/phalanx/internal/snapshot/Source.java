package dev.phalanx.internal.snapshot;

import dev.phalanx.internal.image.SavedType;

/**
 * Where a present field gets its values.
 *
 * @param values by row of the saved type, as a column would hold them
 * @param hasLost whether any is an enum constant that is gone, for which the default stands in
 */
record Source(SavedColumn from, Object values, boolean hasLost) {
  /** Among enum codes, stands for a constant that is gone. */
  static final short LOST_CONSTANT = -1;

  SavedType type() {
    return from.type();
  }

  /** Copies values over an array's defaults. */
  @SuppressWarnings("SuspiciousSystemArraycopy") // Both are arrays of the same field.
  void copy(int savedRow, Object target, int targetRow, int count) {
    if (!hasLost) {
      System.arraycopy(values, savedRow, target, targetRow, count);
      return;
    }
    for (int i = 0; i < count; i++) {
      short code = ((short[]) values)[savedRow + i];
      if (code != LOST_CONSTANT) {
        ((short[]) target)[targetRow + i] = code;
      }
    }
  }
}
