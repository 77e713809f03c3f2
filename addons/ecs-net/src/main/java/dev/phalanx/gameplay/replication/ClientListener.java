package dev.phalanx.gameplay.replication;

import java.util.Set;

/**
 * What a client's game is told. Each replica is added once, modified any number of times, and
 * removed once.
 *
 * <p>It is called from {@link ReplicationClient#update} and {@link ReplicationClient#close}, and
 * may use the world. What it throws is passed on once that call's work is done, so no other
 * callback is lost.
 */
public interface ClientListener {
  /** A replica was spawned. All that the server sent with it is in the world too. */
  default void added(long entity) {}

  /** A replica gained or lost these types, or their fields changed. */
  default void modified(long entity, Set<Class<?>> types) {}

  /** A replica is about to be destroyed. It can still be read, unless the game destroyed it. */
  default void removed(long entity) {}

  /** The connection was refused or has ended, and every replica has been removed. */
  default void disconnected(String reason) {}
}
