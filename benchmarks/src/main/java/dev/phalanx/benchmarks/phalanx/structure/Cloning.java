package dev.phalanx.benchmarks.phalanx.structure;

import dev.phalanx.Commands;
import dev.phalanx.Template;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.benchmarks.phalanx.data.Health;
import dev.phalanx.benchmarks.phalanx.data.Position;

/**
 * Records a command with a template for each body, and one that destroys what the last run made.
 */
@Processor(autoRegister = false)
final class Cloning {
  private static final Template CLONE = Template.builder().with(new Health(1)).build();

  @ForEach(all = Health.class)
  void clear(@EntityId long entity, Commands commands) {
    commands.destroy(entity);
  }

  @ForEach(all = Position.class)
  void copy(Commands commands) {
    commands.spawn(CLONE);
  }
}
