package dev.phalanx.net.session;

import dev.phalanx.Timeline;
import dev.phalanx.net.wire.Failures;
import dev.phalanx.net.wire.Reasons;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What all who take part in a session do in an update. Time is the sum of the updates' seconds. */
abstract class Peer<I> {
  /**
   * However slow the ticks, so that a lost packet is soon repeated and is not taken for silence.
   */
  private static final int MIN_SENDS_PER_SECOND = 20;

  final Settings<I> settings;
  final Timeline timeline;
  final Failures failures = new Failures();
  final Pacer pacer;
  final Recorder recorder;

  /** Null until the world holds the match. */
  @Nullable Simulation<I> simulation;

  @Nullable String endReason;
  int player;
  long lastTick = Long.MAX_VALUE;
  long bytesSent;
  double now;

  /** Whether a tick was due in the latest update, and could not run for want of inputs. */
  boolean isStalled;

  private double sendsAt;
  private boolean isEndTold;

  Peer(Settings<I> settings, Timeline timeline, Recorder recorder) {
    this.settings = settings;
    this.timeline = timeline;
    this.recorder = recorder;
    pacer = new Pacer(settings.ticksPerSecond());
  }

  /** Takes in what has arrived. */
  abstract void receive();

  abstract boolean hasStarted();

  /** Returns how many ticks this peer is ahead of those that it keeps pace with. */
  abstract double lead(Simulation<I> match);

  /** Logs the inputs that this peer answers for, as a tick falls due. */
  abstract void author(Simulation<I> match, Supplier<? extends I> controls);

  abstract int maxPrediction();

  /** Acts on the ticks that have become final, and lets go of what is not needed any more. */
  abstract void review(Simulation<I> match);

  abstract void sendPackets();

  /** Tells the others why, and closes all that was opened. */
  abstract void hangUp(String reason);

  abstract double roundTripSeconds();

  final void update(float seconds, Supplier<? extends I> controls) {
    failures.during(
        () -> {
          if (endReason == null) {
            try {
              work(seconds, controls);
            } catch (RuntimeException | Error failure) {
              // The world is part of the way through a tick, where no other peer's is.
              failures.add(failure);
              end("The game failed: " + failure.getClass().getName() + ".");
            }
          }
          tellEnd();
        });
  }

  final void end(String reason) {
    if (endReason == null) {
      String printable = Reasons.printable(reason);
      endReason = printable;
      failures.guard(() -> hangUp(printable));
    }
  }

  final void close() {
    boolean isInUpdate = failures.isAtWork();
    failures.within(
        () -> {
          end(closingReason());
          if (!isInUpdate) {
            tellEnd();
          }
        });
  }

  String closingReason() {
    return "The session was closed.";
  }

  /** Asks for the local player's input, unless it is known for the tick that it would be for. */
  final void sample(Simulation<I> match, Supplier<? extends I> controls) {
    long due = match.tick + settings.inputDelay();
    if (match.log.end(player) <= due) {
      Input<I> input = settings.format().of(controls.get());
      match.log.fill(player, due, settings.format().idle);
      match.log.fill(player, due + 1, input);
      sendsAt = now;
    }
  }

  /**
   * Runs the ticks whose inputs are all known, up to a number, and takes back the guesses. For when
   * no more will come.
   */
  final void runOut(Simulation<I> match, int most) {
    match.correct();
    for (int i = 0; i < most && match.tick < lastTick && match.canStep(0); i++) {
      match.step();
    }
    confirm(match);
    match.dropGuesses();
  }

  private void work(float seconds, Supplier<? extends I> controls) {
    // A long pause here, as for loading, says nothing about the others.
    now += Math.min(seconds, settings.timeoutSeconds() / 4);
    receive();
    Simulation<I> match = simulation;
    if (endReason == null && match != null) {
      match.correct();
      if (hasStarted()) {
        runDueTicks(match, seconds, controls);
      }
      confirm(match);
      review(match);
    }
    if (endReason == null && now >= sendsAt) {
      sendsAt = now + 0.99 / Math.max(MIN_SENDS_PER_SECOND, settings.ticksPerSecond());
      sendPackets();
    }
  }

  private void runDueTicks(Simulation<I> match, float seconds, Supplier<? extends I> controls) {
    pacer.pass(seconds, lead(match));
    isStalled = false;
    while (pacer.isDue() && match.tick < lastTick && !isStalled && endReason == null) {
      author(match, controls);
      isStalled = !match.canStep(maxPrediction());
      if (!isStalled) {
        pacer.take();
        step(match);
      }
    }
  }

  void step(Simulation<I> match) {
    match.step();
  }

  private void confirm(Simulation<I> match) {
    // What this peer has just logged can show a guess to be wrong, too.
    match.correct();
    for (Inputs<I> inputs = match.confirmNext(); inputs != null; inputs = match.confirmNext()) {
      recorder.tick(inputs);
    }
    failures.guard(recorder::throwFailure);
    failures.guard(() -> timeline.confirm(match.confirmed));
  }

  private void tellEnd() {
    String reason = endReason;
    if (reason != null && !isEndTold) {
      isEndTold = true;
      timeline.close();
      failures.guard(recorder::close);
      settings.listener().ended(reason);
    }
  }
}
