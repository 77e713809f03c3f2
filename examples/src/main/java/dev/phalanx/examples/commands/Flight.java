package dev.phalanx.examples.commands;

import dev.phalanx.Commands;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor
class Flight {
  @ForEach(parallel = true)
  void burn(@EntityId long entity, FuelRef fuel, Tick tick, Commands commands) {
    fuel.setSeconds(fuel.seconds() - tick.delta());
    if (fuel.seconds() <= 0) {
      commands.destroy(entity);
    }
  }
}
