package dev.phalanx.net.session;

import java.util.List;

/**
 * What all players do in one tick.
 *
 * @param <I> the game's input record
 */
public final class Inputs<I> {
  final List<Input<I>> byPlayer;

  private final long tick;
  private final I idle;

  Inputs(long tick, List<Input<I>> byPlayer, I idle) {
    this.tick = tick;
    this.byPlayer = byPlayer;
    this.idle = idle;
  }

  /** Returns the number of the tick, from 0 at the start of the match. */
  public long tick() {
    return tick;
  }

  /** Returns the number of seats, taken or not. */
  public int players() {
    return byPlayer.size();
  }

  /** Returns whether someone plays in a seat in this tick. */
  public boolean isPresent(int player) {
    return byPlayer.get(player).value != null;
  }

  /** Returns a player's input, which is the idle one while the seat is empty. */
  public I of(int player) {
    I value = byPlayer.get(player).value;
    return value == null ? idle : value;
  }
}
