package dev.phalanx.internal.method;

import dev.phalanx.internal.storage.ChunkStore;
import dev.phalanx.internal.storage.Matcher;
import dev.phalanx.spi.Step;
import dev.phalanx.spi.Unit;

/** Feeds a loop over row ranges with the rows that pass a filter's sparse tags. */
final class Runs {
  private Runs() {}

  static void overMatching(
      Step step, Matcher matcher, ChunkStore chunk, int from, int to, Unit unit) throws Throwable {
    if (!matcher.testsRows()) {
      step.runRows(chunk, from, to, unit);
      return;
    }
    for (int start = from, end; start < to; start = end + 1) {
      end = start;
      while (end < to && matcher.passes(chunk, end)) {
        end++;
      }
      if (end > start) {
        step.runRows(chunk, start, end, unit);
      }
    }
  }
}
