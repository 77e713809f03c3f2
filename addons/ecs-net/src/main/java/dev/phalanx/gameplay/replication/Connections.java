package dev.phalanx.gameplay.replication;

import dev.phalanx.net.wire.Failures;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.Limits;
import dev.phalanx.net.wire.Reasons;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The server's connections: their handshakes, their messages and their ends. */
final class Connections {
  private static final int MAX_ARRIVALS = 1024;
  private static final int MAX_AWAITING_HELLO = 256;
  // Comparing types is slow, and a stranger chooses how many a hello names.
  private static final int HELLO_BYTES_PER_UPDATE = Protocol.MAX_HELLO_BYTES;
  private static final int MAX_MESSAGES_PER_UPDATE = 64;
  // Its kind and the varint of its length come before a message.
  private static final int MAX_MESSAGE_FRAME = Limits.MAX_MESSAGE_BYTES + 3;

  /** Those that have joined, and of whose end the game has not been told. */
  final List<RemoteClient> clients = new ArrayList<>();

  private final BlockingQueue<Connection> arrivals = new ArrayBlockingQueue<>(MAX_ARRIVALS);
  private final List<Connection> awaitingHello = new ArrayList<>();
  private final BitSet numbers = new BitSet();
  private final Layout layout;
  private final Registry registry;
  private final Failures failures;
  private final ServerListener listener;
  private final int maxClients;
  private final Duration timeout;
  private int helloBytesLeft;
  private volatile boolean isClosed;

  Connections(
      Layout layout,
      Registry registry,
      Failures failures,
      ServerListener listener,
      int maxClients,
      Duration timeout) {
    this.layout = layout;
    this.registry = registry;
    this.failures = failures;
    this.listener = listener;
    this.maxClients = maxClients;
    this.timeout = timeout;
  }

  boolean isClosed() {
    return isClosed;
  }

  /** Any thread may call this. */
  void arrive(Link link) {
    Connection connection = new Connection(link);
    if (!arrivals.offer(connection)) {
      connection.end("Too many clients are connecting.");
    } else if (isClosed && arrivals.remove(connection)) {
      connection.end("The server closed.");
    }
  }

  void receive() {
    for (RemoteClient client : clients) {
      receiveMessages(client);
    }
    // Before the greetings, so that a client which rejoins finds its place free.
    dropEnded();
    helloBytesLeft = HELLO_BYTES_PER_UPDATE;
    awaitingHello.removeIf(connection -> helloBytesLeft > 0 && greet(connection));
    // Those that must wait stay among the arrivals, where none is closed for being the oldest.
    for (int i = 0; i < MAX_ARRIVALS && helloBytesLeft > 0; i++) {
      Connection arrival = arrivals.poll();
      if (arrival == null) {
        break;
      } else if (!greet(arrival)) {
        awaitingHello.add(arrival);
      }
    }
    // The oldest go, so that idle sockets cannot keep newcomers out.
    while (awaitingHello.size() > MAX_AWAITING_HELLO) {
      end(awaitingHello.remove(0), "Too many clients are connecting.");
    }
  }

  void dropEnded() {
    for (int i = 0; i < clients.size(); i++) {
      RemoteClient client = clients.get(i);
      if (!client.isConnected()) {
        clients.remove(i);
        client.bubble.release();
        numbers.clear(client.bubble.number);
        failures.guard(() -> listener.left(client, client.connection.endReason()));
        // The listener may have disconnected an earlier one.
        i = -1;
      }
    }
  }

  /** Ends every connection. {@link #dropEnded} must follow. */
  void close() {
    isClosed = true;
    String reason = "The server closed.";
    for (Connection next = arrivals.poll(); next != null; next = arrivals.poll()) {
      end(next, reason);
    }
    awaitingHello.forEach(connection -> end(connection, reason));
    clients.forEach(client -> end(client.connection, reason));
  }

  /** Ends a connection whose link or bytes failed. An unchecked failure is passed on, too. */
  void fail(Connection connection, Exception failure) {
    if (failure instanceof IOException checked) {
      end(connection, Reasons.of(checked));
    } else {
      failures.add(failure);
      end(connection, "The server failed.");
    }
  }

  private void end(Connection connection, String reason) {
    failures.guard(() -> connection.end(reason));
  }

  /** Returns whether the connection's wait is over. */
  private boolean greet(Connection connection) {
    try {
      Frame hello = connection.isOpen() ? connection.inbox.next(Protocol.MAX_HELLO_BYTES) : null;
      if (hello != null) {
        helloBytesLeft -= hello.length();
        admit(connection, Hello.read(hello, layout.description));
        return true;
      } else if (Protocol.hasPassed(timeout, connection.activeAtNanos)) {
        connection.end("The client sent no hello within " + timeout.toMillis() + " ms.");
      }
    } catch (IOException | RuntimeException failure) {
      fail(connection, failure);
    }
    return !connection.isOpen();
  }

  private void admit(Connection connection, byte[] token) {
    if (clients.size() >= maxClients) {
      connection.end("The server is full: it takes " + maxClients + " clients.");
      return;
    }
    RemoteClient client = new RemoteClient(connection, token, numbers.nextClearBit(0), registry);
    handleInput(
        client,
        () -> {
          if (!listener.accepts(client)) {
            client.disconnect("The server refused this client.");
          }
        });
    if (client.isConnected()) {
      connection.activeAtNanos = System.nanoTime();
      numbers.set(client.bubble.number);
      clients.add(client);
      failures.guard(() -> listener.joined(client));
    }
  }

  private void receiveMessages(RemoteClient client) {
    try {
      for (int i = 0; i < MAX_MESSAGES_PER_UPDATE && client.isConnected(); i++) {
        Frame frame = client.connection.inbox.next(MAX_MESSAGE_FRAME);
        if (frame == null) {
          return;
        }
        frame.expectKind(Protocol.MESSAGE);
        byte[] message = frame.bytes();
        frame.expectEnd();
        handleInput(client, () -> listener.received(client, message));
      }
    } catch (IOException | RuntimeException failure) {
      fail(client.connection, failure);
    }
  }

  /** Runs the game's code on a client's bytes, which must not be able to stop the server. */
  private void handleInput(RemoteClient client, Runnable handler) {
    try {
      handler.run();
    } catch (Exception failure) {
      client.disconnect("The server could not handle what this client sent.");
      Logger.getLogger("dev.phalanx.gameplay.replication.ReplicationServer")
          .log(Level.WARNING, "Dropped a client on whose input the listener threw.", failure);
    } catch (Error failure) {
      client.disconnect("The server failed.");
      failures.add(failure);
    }
  }
}
