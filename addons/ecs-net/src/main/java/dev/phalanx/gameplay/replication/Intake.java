package dev.phalanx.gameplay.replication;

import dev.phalanx.net.wire.Failures;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.Limits;
import dev.phalanx.net.wire.RecordFormat;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Hands what clients send to the game, whose code must not let those bytes stop the server. */
final class Intake {
  private static final int MAX_FRAMES_PER_UPDATE = 64;
  // Its kind and the varint of its length come before a message.
  private static final int MAX_FRAME_BYTES = Limits.MAX_MESSAGE_BYTES + 3;

  final ServerListener listener;

  private final SignalTypes signals;
  private final Map<Class<?>, BiConsumer<RemoteClient, Object>> handlers;
  private final Failures failures;

  Intake(
      ServerListener listener,
      SignalTypes signals,
      Map<Class<?>, BiConsumer<RemoteClient, Object>> handlers,
      Failures failures) {
    this.listener = listener;
    this.signals = signals;
    this.handlers = Map.copyOf(handlers);
    this.failures = failures;
  }

  /** Disconnects a newcomer unless the game accepts it. */
  void vet(RemoteClient client) {
    handle(
        client,
        () -> {
          if (!listener.accepts(client)) {
            client.disconnect("The server refused this client.");
          }
        });
  }

  /** Returns whether anything had arrived. */
  boolean receive(RemoteClient client) throws IOException {
    int count = 0;
    for (; count < MAX_FRAMES_PER_UPDATE && client.isConnected(); count++) {
      Frame frame = client.connection.inbox.next(MAX_FRAME_BYTES);
      if (frame == null) {
        break;
      } else if (frame.kind == Protocol.HEARTBEAT) {
        frame.expectEnd();
      } else if (frame.kind == Protocol.CLIENT_SIGNAL) {
        receiveSignal(client, frame);
      } else {
        frame.expectKind(Protocol.MESSAGE);
        byte[] message = frame.bytes();
        frame.expectEnd();
        handle(client, () -> listener.received(client, message));
      }
    }
    return count > 0;
  }

  private void receiveSignal(RemoteClient client, Frame frame) throws ProtocolException {
    RecordFormat format = signals.next(frame);
    BiConsumer<RemoteClient, Object> handler = handlers.get(format.type.javaType());
    if (handler == null) {
      throw new ProtocolException(
          "The server takes no "
              + format.type.name()
              + " from clients. To allow it, call onSignal on the server's builder.");
    }
    Object signal = format.readFinite(frame, client::entityOf);
    frame.expectEnd();
    handle(client, () -> handler.accept(client, signal));
    client.bubble.handled++;
  }

  private void handle(RemoteClient client, Runnable handler) {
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
