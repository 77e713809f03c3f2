package dev.phalanx.examples.commands;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Reservations;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor
class Launch {
  @ForEach(none = Spent.class)
  void fire(@EntityId long entity, SiloRef silo, Reservations reservations, Commands commands) {
    if (silo.missile() != Entities.NONE) {
      return;
    }
    if (silo.stock() == 0) {
      commands.add(entity, Spent.class);
      return;
    }
    // The handle can be stored now, though the missile is not alive until the phase ends.
    long missile = reservations.reserve();
    commands.build(missile, new Fuel(2));
    silo.set(new Silo(silo.stock() - 1, missile));
  }
}
