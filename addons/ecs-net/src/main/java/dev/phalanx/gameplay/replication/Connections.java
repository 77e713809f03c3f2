package dev.phalanx.gameplay.replication;

import dev.phalanx.net.wire.Failures;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.Reasons;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** The server's connections: their handshakes, their silences and their ends. */
final class Connections {
  private static final int MAX_ARRIVALS = 1024;
  private static final int MAX_AWAITING_HELLO = 256;
  // Comparing types is slow, and a stranger chooses how many a hello names.
  private static final int HELLO_BYTES_PER_UPDATE = Protocol.MAX_HELLO_BYTES;

  /** Those that have joined, and of whose end the game has not been told. */
  final List<RemoteClient> clients = new ArrayList<>();

  private final BlockingQueue<Connection> arrivals = new ArrayBlockingQueue<>(MAX_ARRIVALS);
  private final List<Connection> awaitingHello = new ArrayList<>();
  private final Layout layout;
  private final Registry registry;
  private final Dispatcher dispatcher;
  private final Failures failures;
  private final Intake intake;
  private final int maxClients;
  private final Patience patience;
  private int helloBytesLeft;
  private volatile boolean isClosed;

  Connections(
      Layout layout,
      Registry registry,
      Dispatcher dispatcher,
      Failures failures,
      Intake intake,
      int maxClients,
      Patience patience) {
    this.layout = layout;
    this.registry = registry;
    this.dispatcher = dispatcher;
    this.failures = failures;
    this.intake = intake;
    this.maxClients = maxClients;
    this.patience = patience;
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
      listenTo(client);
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
      }
      arrival.heardAt = patience.now();
      if (!greet(arrival)) {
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
        failures.guard(() -> intake.listener.left(client, client.connection.endReason()));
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
  void fail(Connection connection, Throwable failure) {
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
      } else if (patience.hasRunOut(connection.heardAt)) {
        connection.end("The client sent no hello within " + patience.millis() + " ms.");
      }
    } catch (IOException | RuntimeException failure) {
      fail(connection, failure);
    }
    return !connection.isOpen();
  }

  private void admit(Connection connection, Hello hello) {
    if (clients.size() >= maxClients) {
      connection.end("The server is full: it takes " + maxClients + " clients.");
      return;
    }
    RemoteClient client = new RemoteClient(connection, hello.token, registry, dispatcher);
    intake.vet(client);
    if (client.isConnected()) {
      connection.heardAt = patience.now();
      connection.writableAt = patience.now();
      connection.beatMillis = hello.beatMillis;
      clients.add(client);
      failures.guard(() -> intake.listener.joined(client));
    }
  }

  private void listenTo(RemoteClient client) {
    Connection connection = client.connection;
    try {
      if (intake.receive(client)) {
        connection.heardAt = patience.now();
      } else if (patience.hasRunOut(connection.heardAt)) {
        connection.end("The client was silent for " + patience.millis() + " ms.");
      }
    } catch (IOException | RuntimeException | Error failure) {
      fail(connection, failure);
    }
  }
}
