package dev.phalanx.gameplay.replication;

/**
 * What a server's game is told. It is called from {@link ReplicationServer#update} and {@link
 * ReplicationServer#close}, and may use the world.
 *
 * <p>{@link #accepts} and {@link #received} handle a stranger's bytes, so what they throw is logged
 * and drops that client alone. What the others throw is passed on once the call's work is done.
 */
public interface ServerListener {
  /**
   * Returns whether a client may join, given its token and address. Its schema fits, and there is
   * room. To tell it why not, call {@link RemoteClient#disconnect}.
   */
  default boolean accepts(RemoteClient client) {
    return true;
  }

  /** A client was accepted. This is the place to give it a viewer. */
  default void joined(RemoteClient client) {}

  /** A client called {@link ReplicationClient#send}. */
  default void received(RemoteClient client, byte[] message) {}

  /** A client that had joined is gone. Its viewer is left as it is. */
  default void left(RemoteClient client, String reason) {}
}
