package dev.phalanx.gameplay.replication;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/** A client, as the server's game sees it. Use it on the thread that updates the server. */
public final class RemoteClient {
  final Connection connection;
  final Bubble bubble;

  private final Registry registry;
  private final Dispatcher dispatcher;
  private final byte[] token;
  private final @Nullable SocketAddress address;
  private long viewer = Entities.NONE;

  RemoteClient(Connection connection, byte[] token, Registry registry, Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
    this.connection = connection;
    this.token = token;
    this.registry = registry;
    bubble = new Bubble(registry);
    address = connection.link.remoteAddress();
  }

  boolean isOf(Registry server) {
    return registry == server;
  }

  /** Returns the bytes that it gave to {@link ReplicationClient.Builder#token}. */
  public byte[] token() {
    return token.clone();
  }

  /** Returns where it connected from, if its link knows. */
  public @Nullable SocketAddress remoteAddress() {
    return address;
  }

  /**
   * Centres its bubble on an entity. While that is dead or has no position, the bubble stays where
   * it was. With {@code Entities.NONE}, as at first, it holds only what is always relevant.
   */
  public void setViewer(long entity) {
    viewer = entity;
  }

  /** Returns what {@link #setViewer} was last given. */
  public long viewer() {
    return viewer;
  }

  /**
   * Returns the server's entity for a network id that this client sent, or {@code Entities.NONE} if
   * that is not in its bubble. The entity may have died since the last update.
   */
  public long entityOf(long networkId) {
    Tracked tracked = registry.ofId(networkId);
    return tracked != null && isConnected() && bubble.memberOf(tracked) != null
        ? tracked.entity
        : Entities.NONE;
  }

  /** Does what {@link ReplicationServer#signal} does, for this client alone. */
  public void signal(long entity, Object signal) {
    dispatcher.post(entity, signal, bubble, isConnected());
  }

  /** Returns how many signals it has missed because 256 KiB of later ones were waiting. */
  public long droppedSignals() {
    return bubble.outbox.dropped;
  }

  /** Returns whether its connection is open. */
  public boolean isConnected() {
    return connection.isOpen();
  }

  /**
   * Tells it a reason and closes its connection. {@link ServerListener#left} follows in an update.
   */
  public void disconnect(String reason) {
    connection.end(requireNonNull(reason, "reason is null"));
  }
}
