package dev.phalanx.net.session;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Snapshot;
import dev.phalanx.Timeline;
import java.util.Map;
import java.util.function.Supplier;

/** Plays all seats with no network, and takes the latest ticks again after each. */
final class SelfCheck<I> extends Peer<I> {
  private final int depth;

  SelfCheck(Settings<I> settings, Timeline timeline, Recorder recorder) {
    super(settings, timeline, recorder);
    depth = Math.max(1, settings.maxPrediction());
    Simulation<I> match = new Simulation<>(settings, timeline, settings.players(), 1, 0);
    simulation = match;
    recorder.begin(settings, match);
  }

  @Override
  void author(Simulation<I> match, Supplier<? extends I> controls) {
    for (int seat = 0; seat < settings.players(); seat++) {
      match.log.fill(seat, match.tick + 1, settings.format().of(controls.get()));
    }
  }

  @Override
  void step(Simulation<I> match) {
    match.step();
    long from = Math.max(0, match.tick - depth);
    Map<Long, Snapshot> firstRun = match.states.takeFrom(from + 1);
    Snapshot state = requireNonNull(match.states.at(from));
    // Now and then as a guest would get it, without what only memory holds.
    match.replay(from, match.tick % settings.checkEvery() == 0 ? StatePieces.copyOf(state) : state);
    firstRun.forEach(
        (after, first) -> compare(after - 1, first, requireNonNull(match.states.at(after))));
    match.states.recycle(firstRun);
  }

  private static void compare(long tick, Snapshot first, Snapshot again) {
    if (first.hash() != again.hash()) {
      throw new IllegalStateException(
          "Tick "
              + tick
              + " came out differently when it was run again: "
              + Desync.explain(first, again)
              + ". Look for state that no snapshot holds, such as a static or @Transient field, for the"
              + " wall clock or unseeded randomness, and for changes to the world outside the step.");
    }
  }

  @Override
  void review(Simulation<I> match) {
    match.states.forget(match.confirmed, match.tick - depth);
    match.log.forgetBefore(match.tick - depth);
  }

  @Override
  boolean hasStarted() {
    return true;
  }

  @Override
  double lead(Simulation<I> match) {
    return 0;
  }

  @Override
  int maxPrediction() {
    return 0;
  }

  @Override
  double roundTripSeconds() {
    return 0;
  }

  @Override
  void receive() {}

  @Override
  void sendPackets() {}

  @Override
  void hangUp(String reason) {}
}
