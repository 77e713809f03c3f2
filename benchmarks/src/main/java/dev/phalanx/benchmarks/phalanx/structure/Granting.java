package dev.phalanx.benchmarks.phalanx.structure;

import dev.phalanx.Commands;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Transient;
import dev.phalanx.benchmarks.phalanx.data.Health;
import dev.phalanx.benchmarks.phalanx.data.Position;

@Processor(autoRegister = false)
final class Granting {
  @Transient Object part = Health.class;

  @ForEach(all = Position.class)
  void grant(@EntityId long entity, Commands commands) {
    commands.add(entity, part);
  }
}
