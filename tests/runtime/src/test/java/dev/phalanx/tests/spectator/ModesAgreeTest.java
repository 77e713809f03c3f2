package dev.phalanx.tests.spectator;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Group;
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Signal;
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

  @Signal
  record Bell() {}

  @Processor(modes = Mode.SERVER)
  static class Auditor {
    @Execute
    void keepQuiet(Signals<Bell> bells) {}
  }

  @Processor
  static class Ringer {
    @Execute
    void ring(Signals<Bell> bells) {
      bells.sendAfter(Entities.NONE, new Bell(), 9);
    }
  }

  @Group(autoRegister = false)
  interface Output {}

  @Processor(group = Output.class, modes = Mode.SERVER)
  static class Sending {
    @Execute
    void send() {}
  }

  @Processor(group = Output.class, presentation = true)
  static class Drawing {
    @Execute
    void draw() {}
  }

  @Test
  void aServersSenderChangesNoTicket() {
    try (World client = ModesAgreeTest_GameSchema.builder().mode(Mode.CLIENT).build();
        World server = ModesAgreeTest_GameSchema.builder().mode(Mode.SERVER).build()) {
      client.tick(1);
      server.tick(1);

      assertThat(client.hash()).isEqualTo(server.hash());
    }
  }

  @Test
  void runningAServersProcessorFlushesOnAClientToo() {
    try (World client = ModesAgreeTest_GameSchema.builder().mode(Mode.CLIENT).build()) {
      client.commands().spawn(Place.class);
      client.run(Drawing.class, 1);
      assertThat(client.count()).isEqualTo(0);
      client.run(Sending.class, 1);
      assertThat(client.count()).isEqualTo(1);
    }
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
