package dev.phalanx.tests.hierarchy;

import dev.phalanx.Hierarchy;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import org.jspecify.annotations.Nullable;

@Schema
interface Game {}

@Fragment
record Depth(int value, int children) {}

@Tag
record Elsewhere() {}

@Processor
class Propagation {
  @ForEach(parallel = true)
  void descend(
      @EntityId long self, DepthRef depth, @Parent @Nullable DepthView above, Hierarchy hierarchy) {
    depth.setValue(above == null ? 0 : above.value() + 1);
    depth.setChildren(hierarchy.children(self).length);
  }
}
