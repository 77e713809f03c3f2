package dev.phalanx.tests.parallel.rig;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.tests.parallel.Load;
import dev.phalanx.tests.parallel.rig.Rig.Script;
import dev.phalanx.tests.parallel.rig.Rig.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreadsTest extends RigTestBase {
  @ParameterizedTest
  @ValueSource(ints = {2, 4})
  void heavyRowsOfOneChunkSpreadOverAllThreads(int threads) {
    startHeavy(RigSchema.builder().threads(threads));
    assertThat(meet(threads, Site.ROWS)).hasSize(threads);
    assertThat(meet(threads, Site.FUSED_SECOND)).hasSize(threads);
    assertEachRowWasVisitedOncePerTick();
  }

  @Test
  void independentHeavyProcessorsOverlap() {
    startHeavy(RigSchema.builder().threads(3));
    for (int tick = 0; tick < 10; tick++) {
      assertThat(meet(3, Site.LEFT, Site.RIGHT, Site.PINNED)).hasSize(3);
    }
    assertEachRowWasVisitedOncePerTick();
  }

  @Test
  void aProcessorWaitsForAllBeforeItAndMainThreadStaysPut() {
    startHeavy(RigSchema.builder().threads(4));
    AtomicInteger finished = new AtomicInteger();
    Set<Integer> finishedAtJoin = ConcurrentHashMap.newKeySet();
    Set<Thread> pinnedOn = ConcurrentHashMap.newKeySet();
    for (Site site : List.of(Site.LEFT, Site.RIGHT, Site.PINNED)) {
      Script.at(
          site,
          () -> {
            Load.nap();
            if (site == Site.PINNED) {
              pinnedOn.add(Thread.currentThread());
            }
            finished.incrementAndGet();
          });
    }
    Script.at(Site.JOIN, () -> finishedAtJoin.add(finished.getAndSet(0)));
    for (int tick = 0; tick < 30; tick++) {
      world.tick(0);
    }
    assertThat(finishedAtJoin).containsExactly(3);
    assertThat(pinnedOn).containsExactly(Thread.currentThread());
  }

  @Test
  void oneThreadMeansTheCallingThread() {
    startHeavy(RigSchema.builder().threads(1));
    assertThat(meet(1, Site.values())).containsExactly(Thread.currentThread());
  }

  @Test
  void smallWorkSettlesOnTheCallingThread() {
    AtomicInteger submitted = new AtomicInteger();
    start(
        RigSchema.builder()
            .threads(4)
            .executor(
                task -> {
                  submitted.incrementAndGet();
                  task.run();
                }),
        40);
    Load.await(
        "1,000 ticks in a row that ask for no thread",
        () -> {
          submitted.set(0);
          for (int tick = 0; tick < 1000; tick++) {
            world.tick(0);
          }
          return submitted.get() == 0;
        });
    makeHeavy();
    for (int tick = 0; tick < 40; tick++) {
      world.tick(0);
    }
    assertWithMessage("requests for threads once the work is heavy")
        .that(submitted.get())
        .isGreaterThan(0);
  }

  @Test
  void idleWorkersParkAndCloseEndsThem() {
    startHeavy(RigSchema.builder().threads(4));
    Set<Thread> workers = new HashSet<>(meet(4, Site.ROWS));
    workers.remove(Thread.currentThread());
    assertThat(workers).hasSize(3);
    Load.await(
        "parked workers",
        () -> workers.stream().allMatch(worker -> worker.getState() == Thread.State.WAITING));
    world.close();
    assertThat(workers.stream().filter(Thread::isAlive).toList()).isEmpty();
  }

  @Test
  void anInterruptNeitherStopsATickNorIsLost() {
    startHeavy(RigSchema.builder().threads(2));
    Script.at(Site.PINNED, () -> {});
    Stream.of(Site.LEFT, Site.RIGHT).forEach(site -> Script.at(site, () -> Load.spin(1000)));
    Thread.currentThread().interrupt();
    for (int tick = 0; tick < 10; tick++) {
      world.tick(0);
    }
    assertThat(Thread.interrupted()).isTrue();
    assertEachRowWasVisitedOncePerTick();
  }

  @Test
  void anotherThreadMayTakeOverBetweenTicks() throws InterruptedException {
    startHeavy(RigSchema.builder().threads(2));
    Thread other = new Thread(() -> Load.warmUp(world));
    other.start();
    other.join();
    assertThat(world.clock().index()).isEqualTo(6);
    assertEachRowWasVisitedOncePerTick();
  }

  @Test
  void noWakeUpIsLostOverManyShortTicks() {
    startHeavy(RigSchema.builder().threads(3));
    Script.clear();
    // Around the time for which an idle thread spins, so that some just miss their work.
    Random lengths = new Random(1);
    Stream.of(Site.LEFT, Site.RIGHT, Site.PINNED)
        .forEach(site -> Script.at(site, () -> Load.spin(20 + lengths.nextInt(60))));
    Script.at(Site.ROWS, () -> Load.spin(lengths.nextInt(2)));
    for (int tick = 0; tick < 1500; tick++) {
      world.tick(0);
    }
    assertEachRowWasVisitedOncePerTick();
  }
}
