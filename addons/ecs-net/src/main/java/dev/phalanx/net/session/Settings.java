package dev.phalanx.net.session;

import dev.phalanx.World;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a session's builder was told.
 *
 * @param seat the one that this peer wants, or {@link #ANY_SEAT} or {@link Session#SPECTATOR}
 */
record Settings<I>(
    World world,
    InputFormat<I> format,
    Consumer<Inputs<I>> step,
    int ticksPerSecond,
    int inputDelay,
    int maxPrediction,
    int players,
    int startWith,
    int maxSpectators,
    int checkEvery,
    int seat,
    double timeoutSeconds,
    SessionListener listener,
    @Nullable Path recording) {
  static final int ANY_SEAT = -2;
  static final int MAX_PLAYERS = 32;
  static final int MAX_TICKS_PER_SECOND = 1000;
  static final int MAX_CHECK_EVERY = 1000;

  /** The bound on both the input delay and the prediction. */
  static final int MAX_TICKS_AHEAD = 120;

  Map<String, String> description() {
    Map<String, String> description = GameDescription.of(world.inspect(), format.type);
    description.put("the rate", ticksPerSecond + " ticks a second");
    return description;
  }

  String timeout() {
    return Math.round(timeoutSeconds * 1000) + " ms";
  }
}
