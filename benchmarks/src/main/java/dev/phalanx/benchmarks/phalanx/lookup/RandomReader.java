package dev.phalanx.benchmarks.phalanx.lookup;

import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Transient;
import dev.phalanx.benchmarks.phalanx.data.PositionLookup;

@Processor
final class RandomReader {
  @Transient long[] order = {};
  double total;

  @Execute
  void read(PositionLookup positions) {
    float sum = 0;
    for (long entity : order) {
      sum += positions.x(entity);
    }
    total += sum;
  }
}
