package dev.phalanx.tests.parallel.rig;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.tests.parallel.Load;
import dev.phalanx.tests.parallel.rig.Rig.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class UsersExecutorTest extends RigTestBase {
  private final ExecutorService pool =
      Executors.newCachedThreadPool(task -> new Thread(task, "borrowed"));

  @AfterEach
  void endPool() {
    pool.shutdown();
  }

  @Test
  void lendsItsThreadsAndIsLeftRunning() {
    startHeavy(RigSchema.builder().threads(3).executor(pool));
    assertThat(meet(3, Site.ROWS).stream().map(Thread::getName).toList())
        .containsExactly(Thread.currentThread().getName(), "borrowed", "borrowed");
    assertThat(meet(2, Site.LEFT, Site.RIGHT)).hasSize(2);
    world.close();
    assertThat(pool.isShutdown()).isFalse();
  }

  static Stream<Named<Executor>> unhelpfulExecutors() {
    return Stream.of(
        Named.of("runs inline", Runnable::run),
        Named.of("never runs", task -> {}),
        Named.of(
            "rejects",
            task -> {
              throw new RejectedExecutionException();
            }),
        Named.of(
            "cannot start a thread",
            task -> {
              throw new InternalError("unable to create native thread");
            }));
  }

  @ParameterizedTest
  @MethodSource("unhelpfulExecutors")
  void theCallerDoesWhatTheExecutorDoesNot(Executor executor) {
    AtomicInteger asked = new AtomicInteger();
    startHeavy(
        RigSchema.builder()
            .threads(4)
            .executor(
                task -> {
                  asked.incrementAndGet();
                  executor.execute(task);
                }));
    Load.warmUp(world);
    assertThat(asked.get()).isGreaterThan(0);
    assertEachRowWasVisitedOncePerTick();
  }

  @Test
  void isAskedAgainAfterItRejected() {
    AtomicBoolean isFull = new AtomicBoolean(true);
    startHeavy(
        RigSchema.builder()
            .threads(2)
            .executor(
                task -> {
                  if (isFull.get()) {
                    throw new RejectedExecutionException();
                  }
                  pool.execute(task);
                }));
    isFull.set(false);
    assertThat(meet(2, Site.ROWS)).hasSize(2);
  }

  @Test
  void aTaskThatStartsAfterItsTickDoesNothing() {
    List<Runnable> late = new ArrayList<>();
    startHeavy(RigSchema.builder().threads(3).executor(late::add));
    assertThat(late).hasSize(2);
    late.forEach(Runnable::run);
    assertEachRowWasVisitedOncePerTick();
  }

  @Test
  void mayBeTheOneThreadThatTicks() throws InterruptedException, ExecutionException {
    ExecutorService single = Executors.newSingleThreadExecutor();
    try {
      startHeavy(RigSchema.builder().threads(4).executor(single));
      single.submit(() -> Load.warmUp(world)).get();
    } finally {
      single.shutdown();
    }
    assertEachRowWasVisitedOncePerTick();
  }
}
