package dev.phalanx.battle.data;

import dev.phalanx.annotations.Signal;

/**
 * A player's latest order: their units near one place march to another.
 *
 * <p>It is their input in every tick until they give the next. A session guesses that an input
 * stays the same, so it is wrong only once for each order.
 *
 * @param number counts a player's orders from 1
 */
@Signal
public record Order(int number, float fromX, float fromY, float toX, float toY) {
  /** How near a unit must be, in metres. */
  public static final float REACH = 12;

  /** From a player who has given none yet. */
  public static final Order NONE = new Order(0, 0, 0, 0, 0);

  /** The host's word that the match is over. */
  public static final Order TRUCE = new Order(-1, 0, 0, 0, 0);
}
