package dev.phalanx.examples.relations;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;

@Processor
class Hunting {
  @ForEach
  void chase(
      NameView name,
      HuntView hunt,
      HuntIndex hunts,
      HiddenLookup hidden,
      SpeciesLookup species,
      Commands commands) {
    long prey = hunt.prey();
    if (hidden.has(prey)) {
      System.out.println("  " + name.text() + " finds nothing");
    } else if (hunts.countWithPrey(prey) < species.get(prey).huntersNeeded()) {
      System.out.println("  " + name.text() + " needs help");
    } else {
      System.out.println("  " + name.text() + " attacks");
      commands.destroy(prey);
    }
  }

  @OnRemove(Hunt.class)
  void rest(NameView name) {
    System.out.println("  " + name.text() + " rests");
  }

  @ForEach
  void brood(NameView name, GrudgeView grudge, Entities entities) {
    if (!entities.isAlive(grudge.against())) {
      System.out.println("  " + name.text() + " has outlived an enemy");
    }
  }
}
