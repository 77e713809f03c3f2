package dev.phalanx.net.session;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Snapshot;
import dev.phalanx.Timeline;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs ticks on the inputs that are known or guessed, and runs them again where a guess was wrong.
 * The ticks before {@link #confirmed} ran on known inputs, and are final.
 */
final class Simulation<I> {
  final InputLog<I> log;
  final States states;

  /** The next to run. */
  long tick;

  long confirmed;
  long rollbacks;
  long replayedTicks;

  private final Timeline timeline;
  private final Consumer<Inputs<I>> step;

  // What each tick from the first unconfirmed one ran on.
  private final ArrayDeque<Inputs<I>> unconfirmed = new ArrayDeque<>();

  /** The world must be in the state before the first tick. */
  Simulation(Settings<I> settings, Timeline timeline, int players, int checkEvery, long first) {
    this.timeline = timeline;
    step = settings.step();
    log = new InputLog<>(settings.format(), players, first);
    states = new States(timeline, checkEvery, settings.ticksPerSecond());
    tick = first;
    confirmed = first;
    states.save(first);
  }

  boolean canStep(int maxPrediction) {
    return tick < log.complete() + maxPrediction;
  }

  void step() {
    if (tick >= log.complete()) {
      states.save(tick);
    }
    Inputs<I> inputs = log.at(tick);
    timeline.beginStep(tick);
    step.accept(inputs);
    if (tick >= confirmed) {
      unconfirmed.add(inputs);
    }
    if (states.isCheckpoint(++tick)) {
      states.save(tick);
    }
  }

  /** Replays from the first tick that ran on a wrong guess, if any did. */
  void correct() {
    for (Inputs<I> used : unconfirmed) {
      if (!used.byPlayer.equals(log.at(used.tick()).byPlayer)) {
        states.recycle(states.takeFrom(used.tick() + 1));
        replay(used.tick(), requireNonNull(states.at(used.tick())));
        return;
      }
    }
  }

  /** Takes another peer's state as that before an earlier tick, and replays from there. */
  void adopt(long from, Snapshot state) {
    states.recycle(states.takeFrom(from));
    replay(from, state);
  }

  /** Goes back to the last state that is final. */
  void dropGuesses() {
    if (tick > confirmed) {
      tick = confirmed;
      states.recycle(states.takeFrom(tick + 1));
      replay(tick, requireNonNull(states.at(tick)));
    }
  }

  /** The later states must have been taken out. */
  void replay(long from, Snapshot state) {
    long present = tick;
    unconfirmed.removeIf(used -> used.tick() >= from);
    timeline.rollBack(
        from,
        state,
        () -> {
          tick = from;
          while (tick < present) {
            step();
          }
        });
    rollbacks++;
    replayedTicks += present - from;
  }

  /**
   * Returns the inputs of a tick that has just become final, or null. Guesses must be corrected.
   */
  @Nullable Inputs<I> confirmNext() {
    if (confirmed >= Math.min(tick, log.complete())) {
      return null;
    }
    confirmed++;
    return unconfirmed.remove();
  }
}
