package dev.phalanx.net.session;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import dev.phalanx.net.wire.Reasons;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BadInputTest {
  private final Table table =
      new Table(
          Table.network(10, 0),
          builder -> builder.players(3).maxSpectators(1).timeout(Duration.ofSeconds(1)));

  BadInputTest() throws IOException {}

  @AfterEach
  void close() {
    table.close();
  }

  static Stream<Arguments> misdeeds() {
    return Stream.of(
        arguments(
            Intruder.run(3, 1, Intruder.keys(1, 1)),
            "sent inputs for seat 1, in which it does not play"),
        arguments(
            Intruder.run(3, 0, Intruder.keys(1, 1)),
            "sent inputs for seat 0, in which it does not play"),
        arguments(Intruder.run(3, 9, Intruder.keys(1, 1)), "a player is 9, past the limit of 2"),
        arguments(Intruder.run(3, 2, Intruder.keys(7, 1)), "turn is 7"),
        arguments(Intruder.run(3, 2, Intruder.keys(1, Float.NaN)), "Keys has NaN in thrust"),
        arguments(Intruder.run(3, 2, new byte[] {8, 0, 0, 0, 0, 0, 0, 0}), "Keys has null in says"),
        arguments(Intruder.run(3, 2, new byte[] {0}), "only the host says that a seat is empty"),
        arguments(Intruder.run(3, 2, new byte[] {-1, 1}), "past the limit of 129"),
        arguments(new byte[] {1}, "it ends too soon"));
  }

  @ParameterizedTest
  @MethodSource("misdeeds")
  void aGuestThatBreaksTheRulesGoesAndTheRestPlayOn(byte[] body, String reason) throws IOException {
    Table.Seat honest = table.join(Duel.world(), builder -> builder.player(1));
    table.until(() -> table.host.events.contains("joined 1"));
    new Intruder(table).send(body);

    table.finish(100, honest);

    assertThat(table.host.events.get(2)).startsWith("left 2: ");
    assertThat(table.host.events.get(2)).contains(reason);
    assertThat(table.checkInputsOf(1)).isEqualTo(100);
    assertThat(table.checkInputsOf(2)).isEqualTo(0);
  }

  @Test
  void oneThatKeepsTalkingButGivesNoInputsCannotHoldTheMatchUp() throws IOException {
    Table.Seat honest = table.join(Duel.world(), builder -> builder.player(1));
    table.until(() -> table.host.events.contains("joined 1"));
    Intruder intruder = new Intruder(table);
    intruder.send(Intruder.run(3, 2, Intruder.keys(1, 1)));

    table.until(
        () -> {
          intruder.send(Intruder.head(3).toBytes());
          return table.host.events.size() > 2;
        });
    table.finish(300, honest);

    assertThat(table.host.events.get(2))
        .isEqualTo("left 2: The guest held the match up for 1000 ms.");
    assertThat(table.host.played.get(199L).of(2)).isEqualTo(new Duel.Keys(1, 1, false, ""));
  }

  @Test
  void foreignDamagedOversizedAndReplayedPacketsChangeNothing() throws IOException {
    Table.Seat one = table.join();
    Table.Seat other = table.join();
    Datagrams stranger = table.network.open();
    Random random = new Random(1);
    table.playTo(20);

    while (table.host.session.tick() < 280) {
      for (Table.Seat victim : table.seats) {
        for (Table.Seat source : table.seats) {
          // Old enough to have arrived.
          byte[] packet = source.port.sent.get(random.nextInt(source.port.sent.size() - 8)).clone();
          stranger.send(ByteBuffer.wrap(packet), victim.port.address());
          packet[random.nextInt(packet.length)] ^= (byte) (1 << random.nextInt(8));
          stranger.send(ByteBuffer.wrap(packet), victim.port.address());
          stranger.send(
              ByteBuffer.wrap(Arrays.copyOf(packet, random.nextInt(1500))), victim.port.address());
        }
      }
      table.frame();
    }
    table.finish(300, one, other);

    assertThat(table.host.events).hasSize(2);
    assertThat(stranger.receive(ByteBuffer.allocate(1200))).isNull();
    assertThat(table.checkInputsOf(2)).isEqualTo(300);
  }

  @Test
  void aPacketIsTakenOnceInAnyOrderAndOnlyByTheOtherEnd() {
    byte[] key = new byte[Seal.KEY_BYTES];
    Seal guest = new Seal(1, key, false);
    Seal host = new Seal(1, key, true);
    List<byte[]> packets =
        Stream.generate(() -> guest.wrap(new byte[0]).array()).limit(70).toList();

    assertThat(guest.unwrap(packets.get(0))).isNull();
    assertThat(
            IntStream.of(2, 0, 2, 0, 1, 69, 5, 6, 6)
                .mapToObj(i -> host.unwrap(packets.get(i)) != null)
                .toList())
        .containsExactly(true, true, false, false, true, true, false, true, false)
        .inOrder();
  }

  @Test
  void aGuestThatDoesNotFitIsToldWhy() throws IOException {
    table.join(Duel.world(), builder -> builder.player(1));
    table.join(Duel.world(), builder -> builder.player(Session.SPECTATOR));
    table.until(() -> table.host.events.size() == 2);

    assertThat(
            refusal(
                DuelSchema.builder().mode(Mode.SERVER).build(),
                builder -> builder.ticksPerSecond(30)))
        .isEqualTo(
            "The games differ: dev.phalanx.net.session.Duel.Refereeing (processor) is absent on the host and first in FRAME_END on the guest; the rate is 60 ticks a second on the host and 30 ticks a second on the guest.");
    assertThat(refusal(Duel.world(), builder -> builder.player(1))).startsWith("Seat 1 is taken.");
    assertThat(refusal(Duel.world(), builder -> builder.player(0))).startsWith("Seat 0 is taken.");
    assertThat(refusal(Duel.world(), builder -> builder.player(3)))
        .isEqualTo("There is no seat 3. The last is 2.");
    assertThat(refusal(Duel.world(), builder -> builder.player(Session.SPECTATOR)))
        .isEqualTo("The host takes 1 spectators.");
    assertThat(refusal(Duel.world(), builder -> builder.token(new byte[] {0, 1})))
        .isEqualTo("The host refused this guest.");
    assertThat(refusal(Duel.world(), builder -> builder.token(new byte[] {0})))
        .isEqualTo("The host refused this guest.");
    table.join();
    table.playTo(10);
    assertThat(refusal(Duel.world(), builder -> {})).isEqualTo("All 3 seats are taken.");
  }

  @Test
  void anotherProtocolOrSilenceIsRefused() throws IOException {
    assertThat(answerTo(Wire.frame(Wire.HELLO).int32(Wire.MAGIC).varint(9).end()))
        .contains("The guest has version 9 of the session protocol, and the host version 1.");
    assertThat(answerTo(Wire.frame(Wire.HELLO).int32(0x50585250).end()))
        .isEqualTo("The guest is not of a Phalanx session.");
    assertThat(answerTo(ByteBuffer.allocate(4).putInt(0, 1 << 20)))
        .contains("its length is 1048576");
    assertThat(answerTo(ByteBuffer.allocate(1)))
        .isEqualTo("The guest sent no hello within 1000 ms.");
  }

  @Test
  void aGuestWhoseUdpIsBlockedIsToldSo() throws IOException {
    Table.Seat guest = table.join();
    guest.port.isCut = true;
    table.until(() -> guest.session.endReason() != null);

    assertThat(guest.session.endReason()).contains("UDP");
  }

  @Test
  void aBadSettingOrLocalInputIsNamed() throws IOException {
    try (World world = Duel.world()) {
      Session.Builder<Duel.Keys> builder = Session.builder(world, Duel.IDLE, inputs -> {});
      assertRefused(
          () -> Session.builder(world, new Duel.Shot(0, 0), inputs -> {}),
          "Duel.Shot is not a signal");
      assertRefused(() -> builder.maxPrediction(-1), "maxPrediction is -1. Give 0 to 120.");
      assertRefused(
          () -> builder.player(2).host(table.network.open()),
          "There are 2 seats, but player is 2.");
      assertRefused(
          () -> builder.selfCheck().update(1, () -> new Duel.Keys(0, 0, false, "x".repeat(200))),
          "Keep it to 128.");
      assertRefused(
          () -> builder.selfCheck().update(1, () -> new Duel.Keys(0, 1 / 0f, false, "")),
          "Infinity in thrust");
      assertRefused(() -> builder.selfCheck().address(), "not a host");
    }
  }

  @Test
  void aFieldMayBeNullWhereTheIdleInputsIs() throws IOException {
    List<Duel.Keys> played = new ArrayList<>();
    Duel.Keys silent = new Duel.Keys(1, 0, false, null);
    try (World world = Duel.world();
        Session<Duel.Keys> session =
            Session.builder(
                    world, new Duel.Keys(0, 0, false, null), inputs -> played.add(inputs.of(0)))
                .selfCheck()) {
      session.update(Table.FRAME, () -> silent);
    }

    assertThat(played).contains(silent);
  }

  @Test
  void mutatedStreamsAndPacketsHarmNoOneElse() throws IOException {
    Random random = new Random(1);
    for (byte[] seed : SessionFuzzer.seeds()) {
      assertThat(SessionFuzzer.isTaken(seed)).isTrue();
      int refused = 0;
      for (int i = 0; i < 150; i++) {
        byte[] mutated =
            Arrays.copyOf(
                seed, random.nextInt(8) == 0 ? 2 + random.nextInt(seed.length) : seed.length);
        mutated[1 + random.nextInt(mutated.length - 1)] ^= (byte) (1 + random.nextInt(255));
        refused += SessionFuzzer.isTaken(mutated) ? 0 : 1;
      }
      assertThat(refused).isGreaterThan(15);
    }
  }

  private static void assertRefused(Executable call, String words) {
    assertThat(assertThrows(RuntimeException.class, call)).hasMessageThat().contains(words);
  }

  private String refusal(World world, Consumer<Session.Builder<Duel.Keys>> settings)
      throws IOException {
    Table.Seat guest = table.join(world, settings);
    table.until(() -> guest.session.endReason() != null);
    return guest.session.endReason();
  }

  private String answerTo(ByteBuffer bytes) throws IOException {
    Line line = new Line(table.network.link(table.host.session::accept));
    line.link.write(bytes);
    for (int i = 0; i < 100; i++) {
      table.frame();
    }
    return line.next(Wire.MAX_FRAME_BYTES).string(Reasons.MAX_CHARS);
  }
}
