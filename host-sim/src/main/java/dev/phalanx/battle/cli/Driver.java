package dev.phalanx.battle.cli;

import dev.phalanx.battle.data.Order;

/** What moves a battle on: one player, a match or a recording. */
interface Driver extends AutoCloseable {
  /** Runs a display frame and the steps that are due, given the local player's latest order. */
  void frame(float seconds, Order order);

  boolean isOver();

  /** Asks it to end, which may take some more frames. */
  void stop();

  /** Returns whether others depend on its pace, so that it can neither pause nor hurry. */
  default boolean isLive() {
    return false;
  }

  /** Returns a few words for the window's title. */
  String role();

  @Override
  default void close() {}
}
