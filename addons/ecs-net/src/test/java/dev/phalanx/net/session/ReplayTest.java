package dev.phalanx.net.session;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
  private final World world = Duel.world();

  @TempDir Path folder;

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void theHostsRecordingAndALateCorruptedGuestsBothPlayTheTrueMatch() throws IOException {
    long hash;
    try (Table table =
        new Table(
            Table.network(80, 0.1),
            builder -> builder.startWith(1),
            builder -> builder.record(folder.resolve("host")))) {
      table.playTo(100);
      Table.Seat guest =
          table.join(Duel.world(), builder -> builder.record(folder.resolve("guest")));
      guest.afterStep =
          inputs -> guest.world.subsystem(Duel.Score.class).points += inputs.tick() == 250 ? 1 : 0;
      table.finish(405, guest);
      assertThat(guest.desyncs).hasSize(1);
      hash = table.host.world.hash();
    }

    for (String name : List.of("host", "guest")) {
      try (Replay<Duel.Keys> replay = open(folder.resolve(name))) {
        assertThat(replay.tick() == 0).isEqualTo(name.equals("host"));
        playOut(replay);
        assertThat(replay.tick()).isEqualTo(405);
        assertThat(replay.ticksPerSecond()).isEqualTo(60);
        assertThat(world.hash()).isEqualTo(hash);
      }
    }
  }

  /** A guest who joined late wrote the file, with release 0.2.0. Never write it again. */
  @Test
  void aRecordingOfVersion1StillPlays() throws IOException {
    Path file = Path.of("src/test/resources/dev/phalanx/net/session/version1.rec");
    try (Replay<Duel.Keys> replay = open(file)) {
      assertThat(replay.tick()).isEqualTo(40);
      assertThat(replay.ticksPerSecond()).isEqualTo(60);
      assertThat(world.count(Duel.Ship.class)).isEqualTo(1);
      playOut(replay);
      assertThat(replay.tick()).isEqualTo(120);
    }

    Duel_ShipIndex ships = Duel_ShipIndex.of(world);
    assertThat(world.get(ships.firstWithPlayer(0), Duel.Ship.class))
        .isEqualTo(new Duel.Ship(0, -1073.75f, -25));
    assertThat(world.get(ships.firstWithPlayer(1), Duel.Ship.class))
        .isEqualTo(new Duel.Ship(1, -252, -5));
    assertThat(world.count(Duel.Shot.class)).isEqualTo(11);
    assertThat(world.subsystem(Duel.Score.class).points).isEqualTo(2630776292096410624L);
  }

  @Test
  void oneThatWasNeverClosedPlaysToItsLastSecond() throws IOException {
    Path file = folder.resolve("match");
    try (Table table =
        new Table(Table.network(0, 0), builder -> builder.startWith(1).record(file))) {
      table.playTo(150);
      try (Replay<Duel.Keys> replay = open(file)) {
        assertThat(assertThrows(EOFException.class, () -> playOut(replay)))
            .hasMessageThat()
            .endsWith("match was cut off before tick 121.");
      }
    }
  }

  @Test
  void anyFlippedBitIsRefused() throws IOException {
    byte[] bytes = Files.readAllBytes(record());
    Path damaged = folder.resolve("damaged");
    for (int at = 0; at < bytes.length; at += 7) {
      byte[] copy = bytes.clone();
      copy[at] ^= (byte) (1 << at % 8);
      Files.write(damaged, copy);
      assertThat(
              assertThrows(
                  IOException.class,
                  () -> {
                    try (Replay<Duel.Keys> replay = open(damaged)) {
                      playOut(replay);
                    }
                  }))
          .hasMessageThat()
          .contains(damaged.toString());
    }
  }

  @Test
  void anotherGameOrOtherRulesAreFoundOut() throws IOException {
    Path file = record();
    try (World other = DuelSchema.builder().mode(Mode.SERVER).build()) {
      assertThat(
              assertThrows(
                  IOException.class, () -> Replay.open(file, other, Duel.IDLE, inputs -> {})))
          .hasMessageThat()
          .contains(
              "Refereeing (processor) is first in FRAME_END on the game and absent on the recording");
    }
    try (Replay<Duel.Keys> replay = Replay.open(file, world, Duel.IDLE, inputs -> world.tick(1))) {
      assertThat(assertThrows(IOException.class, () -> playOut(replay)))
          .hasMessageThat()
          .contains("The world before tick 10 is not what it was");
    }
  }

  @Test
  void aFileIsNeverReplacedAndARefusedGuestLeavesNone() throws IOException {
    Path file = record();
    byte[] bytes = Files.readAllBytes(file);
    assertThat(
            assertThrows(
                IOException.class,
                () -> Session.builder(world, Duel.IDLE, inputs -> {}).record(file).selfCheck()))
        .hasMessageThat()
        .contains("which exists");
    assertThat(Files.readAllBytes(file)).isEqualTo(bytes);
    world.openTimeline().close();

    try (Table table = new Table(Table.network(0, 0), builder -> builder.players(1))) {
      Table.Seat guest =
          table.join(Duel.world(), builder -> builder.record(folder.resolve("refused")));
      table.until(() -> guest.session.endReason() != null);
    }
    assertThat(Files.exists(folder.resolve("refused"))).isFalse();
  }

  private Path record() throws IOException {
    Path file = folder.resolve("match");
    try (Table table =
        new Table(Table.network(0, 0), builder -> builder.startWith(1).record(file))) {
      table.playTo(25);
    }
    return file;
  }

  private Replay<Duel.Keys> open(Path file) throws IOException {
    return Replay.open(file, world, Duel.IDLE, inputs -> Duel.step(world, inputs));
  }

  private static void playOut(Replay<?> replay) throws IOException {
    while (replay.step()) {}
  }
}
