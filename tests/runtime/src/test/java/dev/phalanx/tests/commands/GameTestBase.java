package dev.phalanx.tests.commands;

import dev.phalanx.Commands;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.storage.Checks;
import org.junit.jupiter.api.AfterEach;

abstract class GameTestBase {
  final World world = GameSchema.builder().threads(3).build();
  final Commands commands = world.commands();
  final Script script = world.subsystem(Script.class);

  @AfterEach
  void storageIsWhole() {
    try (world) {
      Checks.assertWhole(world);
    }
  }

  long[] spawnNumbered(int count) {
    return world.spawnMany(
        Template.builder().with(Serial.class).build(),
        count,
        (entity, index) -> world.set(entity, new Serial(index)));
  }
}
