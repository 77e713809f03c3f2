package dev.phalanx.gameplay.replication;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.net.wire.Failures;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import dev.phalanx.net.wire.Inbox;
import dev.phalanx.net.wire.Limits;
import dev.phalanx.net.wire.Reasons;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps replicas of a server's entities in a world. Call {@link #update} before each tick, on the
 * thread that drives the world. It lasts for one connection: to rejoin, connect a new one.
 */
public final class ReplicationClient implements AutoCloseable {
  private static final int MAX_FRAMES_PER_UPDATE = 1024;

  private final World world;
  private final Layout layout;
  private final ClientListener listener;
  private final Duration timeout;
  private final Link link;
  private final Inbox inbox;
  private final Mirror mirror;
  private final Failures failures = new Failures();
  private final FrameWriter out = new FrameWriter();
  private final long openedAtNanos = System.nanoTime();
  private boolean isAccepted;
  private boolean isEndTold;
  private long serverTick;
  private long viewerId;
  private @Nullable String endReason;

  private ReplicationClient(Builder builder, Link link) {
    world = builder.world;
    layout = builder.layout;
    listener = builder.listener;
    timeout = builder.timeout;
    this.link = link;
    inbox = new Inbox(link::read);
    mirror = new Mirror(world, layout, listener, failures);
  }

  /**
   * Starts on a client that expects these fragments and tags, in any order.
   *
   * @throws IllegalArgumentException naming a type or field that cannot be replicated
   */
  public static Builder builder(World world, List<Class<?>> replicated) {
    return new Builder(world, replicated);
  }

  /** Applies what has arrived and calls the listener. It never blocks. */
  public void update() {
    failures.during(
        () -> {
          // Throws for a closed world or a call from a processor, before a frame is taken.
          world.isAlive(Entities.NONE);
          try {
            receive();
          } catch (IOException failure) {
            end(Reasons.of(failure));
          } catch (RuntimeException | Error failure) {
            // A frame may be lost, and the server would never send it again.
            failures.add(failure);
            end("The client failed: " + failure);
          }
          tellEnd();
        });
  }

  /**
   * Sends the server's listener a message of at most 1,024 bytes, such as the player's input.
   *
   * @return false, having sent nothing, if the connection has ended or the server is not keeping up
   */
  public boolean send(byte[] message) {
    Limits.checkSize("message", message);
    return endReason == null
        && link.isWritable()
        && write(out.begin(Protocol.MESSAGE).bytes(message).end());
  }

  /** Returns whether the server has accepted this client, and the connection has not ended. */
  public boolean isConnected() {
    return isAccepted && endReason == null;
  }

  /** Returns why the connection was refused or has ended, or null until then. */
  public @Nullable String disconnectReason() {
    return endReason;
  }

  /**
   * Returns the index of the server's tick in the latest frame. None comes while nothing changes.
   */
  public long serverTick() {
    return serverTick;
  }

  /** Returns the replica of this client's viewer, or {@code Entities.NONE}. */
  public long viewer() {
    return mirror.entityOf(viewerId);
  }

  /**
   * Returns the id by which a message can name a replica to the server, or 0 for any other entity.
   *
   * @see RemoteClient#entityOf
   */
  public long networkId(long entity) {
    Replica replica = mirror.replicas.ofEntity(entity);
    return replica == null ? 0 : replica.id;
  }

  /** Disconnects and removes every replica, so it must come before the world's own close. */
  @Override
  public void close() {
    end("The client closed.");
    if (!failures.isAtWork()) {
      failures.during(this::tellEnd);
    }
  }

  private void receive() throws IOException {
    for (int i = 0; i < MAX_FRAMES_PER_UPDATE && endReason == null; i++) {
      Frame frame = inbox.next(Protocol.MAX_STATE_BYTES);
      if (frame == null) {
        break;
      }
      apply(frame);
    }
    if (isConnected()) {
      mirror.revive();
    } else if (Protocol.hasPassed(timeout, openedAtNanos)) {
      end("The server did not answer within " + timeout.toMillis() + " ms.");
    }
  }

  private void apply(Frame frame) throws ProtocolException {
    if (frame.kind == Protocol.GOODBYE) {
      end(frame.string(Reasons.MAX_CHARS));
      return;
    }
    frame.expectKind(Protocol.STATE);
    long tick = frame.varint();
    long viewer = frame.varint();
    mirror.apply(
        Batch.read(frame, layout, mirror.replicas),
        () -> {
          isAccepted = true;
          serverTick = tick;
          viewerId = viewer;
        });
  }

  private boolean write(ByteBuffer frame) {
    try {
      link.write(frame);
      return true;
    } catch (IOException failure) {
      end(Reasons.of(failure));
      return false;
    } catch (RuntimeException failure) {
      // Part of the frame may have gone, so no other can follow.
      end("The link failed: " + failure);
      throw failure;
    }
  }

  private void end(String reason) {
    if (endReason == null) {
      endReason = Reasons.printable(reason);
      failures.guard(link::close);
    }
  }

  private void tellEnd() {
    if (endReason != null && !isEndTold) {
      isEndTold = true;
      mirror.removeAll();
      listener.disconnected(endReason);
    }
  }

  /** Gathers settings. It may connect any number of times. */
  public static final class Builder {
    private final World world;
    private final Layout layout;
    private byte[] token = {};
    private Duration timeout = Protocol.DEFAULT_TIMEOUT;
    private ClientListener listener = new ClientListener() {};

    private Builder(World world, List<Class<?>> replicated) {
      this.world = world;
      layout = new Layout(world.inspect(), replicated);
    }

    /**
     * Sets up to 1,024 bytes for {@link ServerListener#accepts}. The link carries them as they are.
     */
    public Builder token(byte[] token) {
      this.token = Limits.checkSize("token", token).clone();
      return this;
    }

    /** Sets how long to wait for the server's answer. The default is 30 seconds. */
    public Builder timeout(Duration timeout) {
      this.timeout = Limits.checkTimeout(timeout);
      return this;
    }

    /** Sets who is told of replicas and of the connection's end. */
    public Builder listener(ClientListener listener) {
      this.listener = requireNonNull(listener, "listener is null");
      return this;
    }

    /** Takes over a link and sends the hello. The answer comes in an update. */
    public ReplicationClient connect(Link link) {
      ReplicationClient client = new ReplicationClient(this, requireNonNull(link, "link is null"));
      client.write(Hello.write(token, layout.description));
      return client;
    }
  }
}
