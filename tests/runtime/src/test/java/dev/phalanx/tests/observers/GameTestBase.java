package dev.phalanx.tests.observers;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.World;
import dev.phalanx.tests.storage.Checks;
import org.junit.jupiter.api.AfterEach;

abstract class GameTestBase {
  final World world = GameSchema.builder().build();
  final Script script = world.subsystem(Script.class);

  @AfterEach
  void observedStorageIsWhole() {
    Checks.assertWhole(world);
    world.close();
  }

  /** Checks what the observers saw since the last call. */
  void assertSaw(String... events) {
    assertThat(script.seen).containsExactlyElementsIn(events).inOrder();
    script.seen.clear();
  }
}
