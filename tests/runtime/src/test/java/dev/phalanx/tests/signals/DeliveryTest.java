package dev.phalanx.tests.signals;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.ProcessorException;
import dev.phalanx.Subscription;
import dev.phalanx.annotations.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeliveryTest extends GameTestBase {
  private static final int BACKLOG_LIMIT = 1 << 20;

  @Test
  void signalsReachTheirAddresseesOnceInOrderAndUnmerged() {
    long other = world.spawn(Ear.class);
    sirens.send(entity, new Siren(1));
    sirens.send(entity, new Siren(1));
    sirens.broadcast(new Siren(2));
    sirens.send(other, new Siren(3));
    world.tick(1);
    world.tick(1);

    assertThat(heardBy(entity)).isEqualTo(112);
    assertThat(heardBy(other)).isEqualTo(23);
  }

  @Test
  void anUnmatchingEntityMissesASignalForGood() {
    long deaf = world.spawn(Ear.class, Deaf.class);
    long asleep = world.spawn(Ear.class, Asleep.class);
    sirens.send(deaf, new Siren(1));
    sirens.send(asleep, new Siren(1));
    sirens.broadcast(new Siren(2));
    world.tick(1);
    world.remove(deaf, Deaf.class);
    world.remove(asleep, Asleep.class);
    world.tick(1);

    assertThat(List.of(heardBy(deaf), heardBy(asleep), heardBy(entity)))
        .isEqualTo(List.of(0, 0, 2));
  }

  @Test
  void aRecycledSlotInheritsNoSignalButAnUnfilteredReceiverGetsThemAll() {
    sirens.send(entity, new Siren(1));
    sirens.sendAfter(entity, new Siren(2), 1);
    world.destroy(entity);
    long heir = world.spawn(Ear.class);
    world.spawn(Ear.class);
    sirens.broadcast(new Siren(3));
    world.tick(1);

    assertThat((int) heir).isEqualTo((int) entity);
    assertThat(heardBy(heir)).isEqualTo(3);
    assertThat(everyTick.addressees).containsExactly(entity, Entities.NONE, entity).inOrder();
  }

  @Test
  void receiversAtDifferentRatesEachGetAllOfTenThousandATick() {
    for (int number = 0; number < 50_000; number++) {
      sirens.send(entity, new Siren(number));
      if (number % 10_000 == 9_999) {
        world.tick(1);
      }
      if (number == 34_567) {
        world.run(Seldom.class, 1);
        world.run(Seldom.class, 1);
      }
    }
    world.run(Seldom.class, 1);

    List<Integer> all = IntStream.range(0, 50_000).boxed().toList();
    assertThat(everyTick.numbers).isEqualTo(all);
    assertThat(seldom.numbers).isEqualTo(all);
  }

  @Test
  void aBacklogAtTheLimitNamesItsReceiverAndLosesNothing() {
    Siren siren = new Siren(0);
    for (int i = 0; i < BACKLOG_LIMIT; i++) {
      sirens.send(Entities.NONE, siren);
    }
    world.tick(1);

    String message =
        assertThrows(IllegalStateException.class, () -> sirens.broadcast(siren)).getMessage();
    assertThat(message).contains("Seldom.hear");
    assertThat(message).contains("the limit is " + BACKLOG_LIMIT);

    sirens.sendAfter(entity, siren, 0);
    assertThrows(IllegalStateException.class, () -> world.tick(1));
    world.run(Seldom.class, 1);
    assertThat(seldom.numbers.size()).isEqualTo(BACKLOG_LIMIT + 1);
    world.tick(1);
    assertThat(everyTick.numbers.size()).isEqualTo(BACKLOG_LIMIT + 1);
  }

  @Test
  void aSignalThatMakesItsReceiverFailDoesNotComeBack() {
    sirens.broadcast(new Siren(-1));
    ProcessorException failure = assertThrows(ProcessorException.class, () -> world.tick(1));
    sirens.broadcast(new Siren(2));
    world.tick(1);

    assertThat(failure.processor()).isEqualTo(EveryTick.class.getName());
    assertThat(everyTick.numbers).containsExactly(2);
  }

  @Test
  void aListenerRunsOnTheTickingThreadBeforeTheFlushUntilCancelled() {
    List<Object> seen = new ArrayList<>();
    Subscription subscription =
        world.subscribe(
            Siren.class,
            (to, siren) ->
                seen.addAll(List.of(to, siren, world.isAlive(to), Thread.currentThread())));
    sirens.send(entity, new Siren(1));
    world.commands().destroy(entity);
    world.tick(1);
    subscription.cancel();
    sirens.send(entity, new Siren(2));
    world.tick(1);

    assertThat(seen).containsExactly(entity, new Siren(1), true, Thread.currentThread()).inOrder();
  }

  @Test
  void aListenerThatAnswersEverySignalDoesNotHangTheTick() {
    AtomicInteger calls = new AtomicInteger();
    world.subscribe(
        Siren.class, (to, siren) -> sirens.send(to, new Siren(calls.incrementAndGet())));
    sirens.send(entity, new Siren(0));
    world.tick(1);

    assertThat(calls.get()).isEqualTo(Phase.values().length);
  }

  @Test
  void aFailingListenerIsNamedAndLaterSignalsStillArrive() {
    List<Integer> seen = new ArrayList<>();
    world.subscribe(Siren.class, (to, siren) -> seen.add(6 / siren.number()));
    sirens.send(entity, new Siren(0));
    sirens.send(entity, new Siren(2));
    world.commands().destroy(entity);

    ProcessorException failure = assertThrows(ProcessorException.class, () -> world.tick(1));
    world.tick(1);

    assertThat(failure).hasMessageThat().contains("DeliveryTest.<listener for Siren>");
    assertThat(failure).hasCauseThat().isInstanceOf(ArithmeticException.class);
    assertThat(seen).containsExactly(3);
    assertThat(world.isAlive(entity)).isFalse();
  }

  @Test
  void badSignalsAreRefused() {
    assertThrows(NullPointerException.class, () -> sirens.send(entity, null));
    assertThat(assertThrows(IllegalArgumentException.class, () -> world.signals(Ear.class)))
        .hasMessageThat()
        .contains("Ear is not a signal");
    assertThat(assertThrows(IllegalArgumentException.class, () -> world.spawn(new Siren(1))))
        .hasMessageThat()
        .contains("Siren is a signal");
  }
}
