package dev.phalanx.benchmarks.phalanx.fragmented;

import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import dev.phalanx.benchmarks.phalanx.data.Common;

@Schema(include = Common.class)
interface Fragmented {
  @Tag
  record A() {}

  @Tag
  record B() {}

  @Tag
  record C() {}

  @Tag
  record D() {}

  @Tag
  record E() {}
}
