package dev.phalanx.tests.spectator;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import org.junit.jupiter.api.Test;

class ModesAgreeTest {
  @Schema
  interface Game {}

  @Fragment
  record Place(int x) {}

  @Tag
  record Burning() {}

  @Query
  interface All {
    ModesAgreeTest_PlaceView place();
  }

  @Processor(presentation = true, modes = Mode.CLIENT)
  static class Sprites {
    @OnRemove(Place.class)
    void hide() {}

    @OnAdd(Burning.class)
    void light() {}
  }

  @Test
  void aClientsObserversChangeNeitherRowOrderNorHandles() {
    assertThat(hashes(Mode.CLIENT)).isEqualTo(hashes(Mode.SERVER));
  }

  private static long[] hashes(Mode mode) {
    try (World world = ModesAgreeTest_GameSchema.builder().mode(mode).build()) {
      long[] entities = world.spawnMany(Template.builder().with(Place.class).build(), 20);
      for (int i = 0; i < 10; i++) {
        world.commands().add(entities[i], Burning.class);
      }
      world.flush();
      long afterCommands = world.hash();
      world.destroyAll(ModesAgreeTest_AllQuery.of(world));
      return new long[] {afterCommands, world.spawn(Place.class)};
    }
  }
}
