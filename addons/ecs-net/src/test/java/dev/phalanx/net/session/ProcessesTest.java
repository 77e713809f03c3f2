package dev.phalanx.net.session;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.World;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Real sockets on the loopback address, with each guest in a JVM of its own. */
@Timeout(120)
class ProcessesTest {
  private static final int TICKS = 600;
  private static final int PAUSE = 200;

  private final List<Process> guests = new ArrayList<>();

  /** Plays as a guest, given the port and the seat, and prints how it ended. */
  public static void main(String[] args) throws IOException {
    try (World world = Duel.world();
        Session<Duel.Keys> session =
            builder(world, inputs -> {})
                .player(Integer.parseInt(args[1]))
                .join(Integer.parseInt(args[0]))) {
      session.stopAt(TICKS);
      play(session, () -> session.tick() >= PAUSE - 10 || session.endReason() != null);
      System.out.println(); // It has caught up.
      play(session, () -> session.endReason() != null);
      System.out.println(session.confirmedTick() + " " + world.hash() + " " + session.endReason());
    }
  }

  @AfterEach
  void killGuests() {
    guests.forEach(Process::destroyForcibly);
  }

  @Test
  void threeProcessesEndAsAnOfflineRunThoughOneIsKilledAndComesBack() throws Exception {
    AtomicInteger joins = new AtomicInteger();
    SessionListener counter =
        new SessionListener() {
          @Override
          public void joined(int player) {
            joins.incrementAndGet();
          }
        };
    SortedMap<Long, Inputs<Duel.Keys>> played = new TreeMap<>();
    try (World world = Duel.world();
        World offline = Duel.world()) {
      try (Session<Duel.Keys> host =
          builder(world, inputs -> played.put(inputs.tick(), inputs))
              .players(3)
              .listener(counter)
              .host(0)) {
        InetSocketAddress address = (InetSocketAddress) host.address();
        assertThat(address.getAddress().isLoopbackAddress()).isTrue();
        assertThat(
                assertThrows(
                    IOException.class,
                    () -> builder(offline, inputs -> {}).host(address.getPort())))
            .hasMessageThat()
            .contains(":" + address.getPort());
        Process killed = start(address, 2);
        start(address, 1);
        play(host, () -> host.tick() >= 100);
        killed.destroyForcibly().waitFor();
        guests.remove(killed);
        play(host, () -> host.confirmedTick() >= 150);

        Process back = start(address, 2);
        // However long its JVM takes to start and to load, the match waits short of its end.
        host.stopAt(PAUSE);
        play(host, () -> hasPrinted(back));
        host.stopAt(TICKS);
        play(host, () -> host.confirmedTick() == TICKS);
      }
      played.values().forEach(inputs -> Duel.step(offline, inputs));

      assertThat(joins.get()).isEqualTo(3);
      assertThat(played.get(149L).isPresent(2)).isFalse();
      assertThat(played.get(TICKS - 1L).isPresent(2)).isTrue();
      assertThat(world.hash()).isEqualTo(offline.hash());
      for (Process guest : guests) {
        assertThat(new String(guest.getInputStream().readAllBytes(), UTF_8).strip())
            .isEqualTo(TICKS + " " + offline.hash() + " The host closed the session.");
      }
    }
  }

  private static Session.Builder<Duel.Keys> builder(
      World world, Consumer<Inputs<Duel.Keys>> afterStep) {
    return Session.builder(
            world,
            Duel.IDLE,
            inputs -> {
              Duel.step(world, inputs);
              afterStep.accept(inputs);
            })
        .ticksPerSecond(120)
        .timeout(Duration.ofSeconds(60));
  }

  private static void play(Session<Duel.Keys> session, BooleanSupplier isDone) {
    for (long last = System.nanoTime(); !isDone.getAsBoolean(); ) {
      assertWithMessage("timed out").that(Thread.currentThread().isInterrupted()).isFalse();
      LockSupport.parkNanos(2_000_000);
      long now = System.nanoTime();
      session.update((now - last) / 1e9f, () -> Duel.script(session.player(), session.tick()));
      last = now;
    }
  }

  private static boolean hasPrinted(Process guest) {
    try {
      return guest.getInputStream().available() > 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Process start(InetSocketAddress host, int seat) throws IOException {
    String path =
        System.getProperty("java.class.path")
            + File.pathSeparator
            + System.getProperty("jdk.module.path", "");
    Process guest =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                path,
                getClass().getName(),
                "" + host.getPort(),
                "" + seat)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    guests.add(guest);
    return guest;
  }
}
