package dev.phalanx.internal.method;

import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.Step;
import dev.phalanx.spi.Unit;
import java.util.function.Consumer;

/**
 * Tells an observer or a receiver of rows, one by one, so that a failure costs no other its turn.
 */
final class RowDispatch {
  private RowDispatch() {}

  static void overMatching(
      Step step,
      QueryFilter matcher,
      StoredChunk chunk,
      int from,
      int to,
      Unit unit,
      Consumer<Throwable> onFailure) {
    for (int row = matcher.next(chunk, from); row < to; row = matcher.next(chunk, row + 1)) {
      try {
        step.runRows(chunk, row, row + 1, unit);
      } catch (Throwable thrown) {
        onFailure.accept(thrown);
      }
    }
  }
}
