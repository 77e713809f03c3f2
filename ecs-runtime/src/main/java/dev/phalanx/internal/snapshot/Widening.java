package dev.phalanx.internal.snapshot;

import dev.phalanx.internal.image.Encoding;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts saved numbers to a wider type, as Java would, where that changes no value. */
final class Widening {
  private static final List<Encoding> NARROW_TO_WIDE =
      List.of(
          Encoding.BYTE,
          Encoding.SHORT,
          Encoding.INT,
          Encoding.LONG,
          Encoding.FLOAT,
          Encoding.DOUBLE);

  private Widening() {}

  /** Returns the converted values, or null if the new type is not wider or would round one. */
  static @Nullable Object widen(Object values, int rows, Encoding from, Encoding to) {
    int rank = NARROW_TO_WIDE.indexOf(from == Encoding.CHAR ? Encoding.SHORT : from);
    if (rank < 0 || NARROW_TO_WIDE.indexOf(to) <= rank) {
      return null;
    }
    boolean mayRound = (from == Encoding.INT || from == Encoding.LONG) && to != Encoding.LONG;
    Object widened = to.newArray(rows);
    for (int row = 0; row < rows; row++) {
      Array.set(widened, row, Array.get(values, row));
      if (mayRound
          && new BigDecimal(Array.getDouble(widened, row))
                  .compareTo(BigDecimal.valueOf(Array.getLong(values, row)))
              != 0) {
        return null;
      }
    }
    return widened;
  }
}
