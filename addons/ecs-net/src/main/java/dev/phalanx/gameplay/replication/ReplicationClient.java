package dev.phalanx.gameplay.replication;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.SignalListener;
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
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps replicas of a server's entities in a world. Call {@link #update} before each tick, on the
 * thread that drives the world. It lasts for one connection: to rejoin, connect a new one.
 */
public final class ReplicationClient implements AutoCloseable {
  private static final int MAX_FRAMES_PER_UPDATE = 1024;
  private static final Duration MAX_DELAY = Duration.ofSeconds(5);

  private final World world;
  private final Layout layout;
  private final ClientListener listener;
  private final Patience patience;
  private final Link link;
  private final Inbox inbox;
  private final Mirror mirror;
  private final Interpolation interpolation;
  private final double delaySeconds;
  private final Prediction prediction;
  private final ServerClock clock = new ServerClock();
  private final Failures failures = new Failures();
  private final FrameWriter out = new FrameWriter();
  // Null until the server has accepted this client.
  private @Nullable Terms terms;
  private Head head = Head.ZERO;
  private long heardAt;
  private long writtenAt;
  private boolean isEndTold;
  private @Nullable String endReason;

  private ReplicationClient(Builder builder, Link link) {
    world = builder.world;
    layout = builder.layout;
    listener = builder.listener;
    patience = new Patience(builder.timeout, builder.clock);
    this.link = link;
    inbox = new Inbox(this::read);
    mirror = new Mirror(world, layout, listener, failures);
    interpolation = new Interpolation(world, builder.interpolated, failures);
    delaySeconds = builder.delay.toNanos() / 1e9;
    prediction = new Prediction(builder.steps, builder.predicted, mirror, failures);
  }

  /**
   * Starts on a client that expects the types which the server lists, in any order.
   *
   * @throws IllegalArgumentException naming a type or field that cannot be replicated
   */
  public static Builder builder(World world, List<Class<?>> replicated) {
    return new Builder(world, replicated);
  }

  /** Applies what has arrived, calls the listener and sends a heartbeat. It never blocks. */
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

  /**
   * Sends a signal to the server's {@linkplain ReplicationServer.Builder#onSignal handler}. If its
   * type is {@linkplain Builder#predict predicted}, it is also applied to the viewer at once.
   *
   * @return false, having done nothing, if the connection has ended or the server is not keeping up
   * @throws IllegalArgumentException if its type is not listed, it is larger than 1,024 bytes, or a
   *     number in it is not finite
   */
  public boolean signal(Object signal) {
    byte[] bytes = layout.signals.encode(signal, Limits.MAX_MESSAGE_BYTES, this::networkId);
    checkAsTheServerWill(bytes);
    boolean isInput = prediction.isInput(signal);
    long viewer = isInput ? viewer() : Entities.NONE;
    if (endReason != null
        || !link.isWritable()
        || (isInput && prediction.isFull())
        || !write(out.begin(Protocol.CLIENT_SIGNAL).raw(bytes).end())) {
      return false;
    }
    prediction.noteSent(signal, viewer);
    return true;
  }

  /** Returns whether the server has accepted this client, and the connection has not ended. */
  public boolean isConnected() {
    return terms != null && endReason == null;
  }

  /** Returns why the connection was refused or has ended, or null until then. */
  public @Nullable String disconnectReason() {
    return endReason;
  }

  /** Returns the index of the server's tick in the latest frame. */
  public long serverTick() {
    return head.tick();
  }

  /**
   * Returns the time of the server's world in seconds, behind by the way from there to here. Each
   * update moves it on smoothly, by about as much as this client's world has ticked.
   */
  public double serverTime() {
    return clock.time();
  }

  /** Returns the replica of this client's viewer, or {@code Entities.NONE}. */
  public long viewer() {
    return mirror.entityOf(head.viewer());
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

  private void checkAsTheServerWill(byte[] signal) {
    try {
      Frame frame = Frame.ofBody(signal);
      layout.signals.next(frame).readFinite(frame, mirror::handleOf);
    } catch (ProtocolException refusal) {
      throw new IllegalArgumentException(refusal.getMessage(), refusal);
    }
  }

  private void receive() throws IOException {
    patience.beginUpdate();
    for (int i = 0; i < MAX_FRAMES_PER_UPDATE && endReason == null; i++) {
      Frame frame = inbox.next(Protocol.MAX_STATE_BYTES);
      if (frame == null) {
        break;
      }
      heardAt = patience.now();
      apply(frame);
    }
    if (patience.hasRunOut(heardAt)) {
      String fault = terms == null ? "did not answer within " : "was silent for ";
      end("The server " + fault + patience.millis() + " ms.");
    }
    if (terms != null && endReason == null) {
      if (patience.isBeatDue(writtenAt, terms.beatMillis) && link.isWritable()) {
        write(out.begin(Protocol.HEARTBEAT).end());
      }
      mirror.revive();
      clock.advance(world.clock().time());
      prediction.correct(head.viewer());
      interpolation.show(clock.time() - delaySeconds, prediction::covers);
    }
  }

  // A large frame may take longer than the timeout, so any byte is a sign of life.
  private int read(ByteBuffer into) throws IOException {
    int count = link.read(into);
    if (count > 0) {
      heardAt = patience.now();
    }
    return count;
  }

  private void apply(Frame frame) throws ProtocolException {
    if (frame.kind == Protocol.GOODBYE) {
      end(frame.string(Reasons.MAX_CHARS));
      return;
    }
    frame.expectKind(Protocol.STATE);
    Terms agreed = terms == null ? Terms.read(frame, layout) : terms;
    Head next = Head.read(head, frame);
    Batch batch = new Batch(next.seconds());
    batch.read(frame, layout, new Delta(layout, agreed), mirror.replicas);
    mirror.apply(
        batch,
        () -> {
          terms = agreed;
          head = next;
          prediction.noteHandled(next.handled());
          if (clock.hear(batch.time)) {
            interpolation.skipAhead();
          }
          interpolation.note(batch);
        });
  }

  private boolean write(ByteBuffer frame) {
    writtenAt = patience.realNow();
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
    private final Map<Layout.Type, List<Slot>> interpolated = new LinkedHashMap<>();
    private final Map<Class<?>, SignalListener<Object>> steps = new HashMap<>();
    private final Set<Layout.Type> predicted = new HashSet<>();
    private Duration delay = Duration.ofMillis(100);
    private LongSupplier clock = System::nanoTime;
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

    /** Sets how long the server may be silent. The default is 30 seconds. */
    public Builder timeout(Duration timeout) {
      this.timeout = Limits.checkTimeout(timeout);
      return this;
    }

    /**
     * Has some float or double fields of a fragment move smoothly from each value that the server
     * sends to the next. They show the past, by the {@link #interpolationDelay}.
     */
    public Builder interpolate(Class<?> fragment, String... fields) {
      Set<Slot> slots = new LinkedHashSet<>(layout.realsFor("interpolate", fragment, fields));
      Layout.Type type = layout.typeFor("interpolate", fragment);
      slots.addAll(interpolated.getOrDefault(type, List.of()));
      interpolated.put(type, List.copyOf(slots));
      return this;
    }

    /**
     * Sets how far interpolated fields lag behind {@link #serverTime}. It should cover the longest
     * period of the server's bands, and the jitter. The default is 100 ms.
     */
    public Builder interpolationDelay(Duration delay) {
      if (delay.isNegative() || delay.compareTo(MAX_DELAY) > 0) {
        throw new IllegalArgumentException(
            "The interpolation delay is " + delay + ". Give one from 0 to 5 seconds.");
      }
      this.delay = delay;
      return this;
    }

    /**
     * Has a listed signal act on the viewer as soon as it is {@linkplain #signal sent}. Whenever
     * the server reports, the written types go back to its values, and the signals that it has yet
     * to handle are applied again.
     *
     * @param step does to an entity what the server's handler does, and nothing else
     * @param written the replicated types that it changes
     */
    public <S> Builder predict(
        Class<S> input, SignalListener<? super S> step, Class<?>... written) {
      layout.signals.numberOf(input);
      requireNonNull(step, "step is null");
      if (written.length == 0) {
        throw new IllegalArgumentException(
            "predict was given no types for " + input + ". Name those that its step changes.");
      } else if (steps.containsKey(input)) {
        throw new IllegalStateException(
            "predict was called twice for " + input + ". Give one step that does both jobs.");
      }
      for (Class<?> type : written) {
        predicted.add(layout.typeFor("predict", type));
      }
      steps.put(input, (entity, signal) -> step.onSignal(entity, input.cast(signal)));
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
      client.write(new Hello(token, client.patience.beatMillis()).write(layout.description));
      return client;
    }

    Builder clock(LongSupplier nanos) {
      clock = nanos;
      return this;
    }
  }
}
