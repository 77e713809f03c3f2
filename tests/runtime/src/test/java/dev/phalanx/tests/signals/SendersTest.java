package dev.phalanx.tests.signals;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Signals that processors send. */
class SendersTest {
  @Fragment
  record Bell(int number, long ticket) {}

  @Processor
  static class Ringer {
    @ForEach(parallel = true)
    void ring(@EntityId long self, SendersTest_BellRef bell, Tick tick, Signals<Chime> chimes) {
      if (tick.index() == 1) {
        chimes.send(self, new Chime(bell.number()));
        bell.setTicket(chimes.sendAfter(self, new Chime(-bell.number()), 2));
      } else if (bell.number() % 2 == 1) {
        chimes.cancel(bell.ticket());
      }
    }
  }

  // First by name, so only the signal puts it after the ringer.
  @Processor
  static class Audience {
    final List<String> heard = new ArrayList<>();

    @OnSignal
    void hear(Chime chime, Tick tick) {
      heard.add(chime.number() + " at " + tick.index());
    }
  }

  @Processor(before = Ringer.class)
  static class TooEarly {
    final List<Long> ticks = new ArrayList<>();

    @OnSignal
    void hear(Chime chime, Tick tick) {
      ticks.add(tick.index());
    }
  }

  @Processor(phase = Phase.FRAME_END)
  static class Echo {
    final List<Long> ticks = new ArrayList<>();

    @OnSignal
    void answer(Knock knock, Tick tick, Signals<Knock> knocks) {
      ticks.add(tick.index());
      knocks.broadcast(knock);
    }
  }

  @Signal
  record Knock() {}

  @Test
  void aReceiverHearsInTheSameTickOnlyIfItIsAfterTheSender() {
    Audience audience = new Audience();
    TooEarly tooEarly = new TooEarly();
    try (World world = GameSchema.builder().processor(audience).processor(tooEarly).build()) {
      world.spawn(new Bell(1, 0));
      world.tick(1);
      world.tick(1);
      world.tick(1);
    }

    assertThat(audience.heard).containsExactly("1 at 1");
    assertThat(tooEarly.ticks).containsExactly(2L);
  }

  @Test
  void aReceiverHearsItsOwnSignalAtItsNextRun() {
    Echo echo = new Echo();
    try (World world = GameSchema.builder().processor(echo).build()) {
      world.signals(Knock.class).broadcast(new Knock());
      world.tick(1);
      world.tick(1);
    }

    assertThat(echo.ticks).containsExactly(1L, 2L).inOrder();
  }

  @Test
  void parallelSendersGiveRowOrderAndTheSameTicketsOnAnyThreadCount() {
    List<Long> tickets = ringTenThousand(1);

    assertThat(Set.copyOf(tickets)).hasSize(10_000);
    assertThat(ringTenThousand(2)).isEqualTo(tickets);
    assertThat(ringTenThousand(7)).isEqualTo(tickets);
  }

  private static List<Long> ringTenThousand(int threads) {
    Audience audience = new Audience();
    try (World world = GameSchema.builder().threads(threads).processor(audience).build()) {
      long[] bells =
          IntStream.range(0, 10_000).mapToLong(i -> world.spawn(new Bell(i, 0))).toArray();
      for (int tick = 0; tick < 4; tick++) {
        world.tick(1);
      }
      assertThat(audience.heard)
          .isEqualTo(
              Stream.concat(
                      IntStream.range(0, 10_000).mapToObj(i -> i + " at 1"),
                      IntStream.range(0, 5_000).mapToObj(i -> -2 * i + " at 3"))
                  .toList());
      return LongStream.of(bells).mapToObj(bell -> world.get(bell, Bell.class).ticket()).toList();
    }
  }
}
