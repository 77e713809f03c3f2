package dev.phalanx.benchmarks.phalanx.structure;

import dev.phalanx.Commands;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.benchmarks.phalanx.data.Health;

@Processor(autoRegister = false)
final class Revoking {
  @ForEach(all = Health.class)
  void revoke(@EntityId long entity, Commands commands) {
    commands.remove(entity, Health.class);
  }
}
