package dev.phalanx.benchmarks.phalanx.fragmented;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.benchmarks.phalanx.data.HealthRef;

@Processor
final class Doubling {
  @ForEach
  void twice(HealthRef health) {
    health.setValue(health.value() * 2);
  }
}
