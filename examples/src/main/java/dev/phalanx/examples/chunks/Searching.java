package dev.phalanx.examples.chunks;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;

/** Reads the bounds that {@link Survey} writes, so it runs later without being told to. */
@Processor
class Searching {
  @ForEach(chunkFilter = "overlaps")
  void test(PositionView position, @Write Search search) {
    search.tested++;
    if (position.x() >= search.from && position.x() <= search.to) {
      search.found++;
    }
  }

  boolean overlaps(Bounds bounds, Search search) {
    return bounds.max >= search.from && bounds.min <= search.to;
  }
}
