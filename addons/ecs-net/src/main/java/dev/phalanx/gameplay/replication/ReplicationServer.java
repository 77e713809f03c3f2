package dev.phalanx.gameplay.replication;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.net.wire.Failures;
import dev.phalanx.net.wire.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends each client the entities around its viewer. Call {@link #update} after each tick, on the
 * thread that drives the world. Only {@link #accept} may be called from others.
 *
 * <p>It only reads the world, and keeps nothing in it.
 */
public final class ReplicationServer implements AutoCloseable {
  private final World world;
  private final int budget;
  private final Patience patience;
  private final Failures failures = new Failures();
  private final Registry registry = new Registry();
  private final Connections connections;
  private final Locator locator;
  private final Discovery discovery;
  private final Dispatcher dispatcher;
  private final Owners owners;
  private final Packer packer;
  private final List<Bubble> bubbles = new ArrayList<>();
  private long updates;

  private ReplicationServer(Builder builder, FieldInfo[] axes) {
    world = builder.world;
    budget = builder.bytesPerUpdate;
    patience = new Patience(builder.timeout, builder.clock);
    Layout layout = builder.layout;
    Bands bands = new Bands(builder.bands, builder.hysteresis);
    Terms terms = new Terms(patience.beatMillis(), builder.quantisers.clone());
    locator = new Locator(world, layout, axes, builder.alwaysRelevant, builder.hidden);
    discovery = new Discovery(locator, bands, builder.sweep);
    dispatcher = new Dispatcher(layout.signals, registry, locator);
    owners = new Owners(world);
    Intake intake = new Intake(builder.listener, layout.signals, builder.handlers, failures);
    connections =
        new Connections(
            layout, registry, dispatcher, failures, intake, builder.maxClients, patience);
    StateReader reader = new StateReader(world, layout, terms, builder.secrets, registry, failures);
    packer = new Packer(world.inspect(), layout, terms, reader, owners, budget);
  }

  /**
   * Starts on a server that replicates these fragments, tags and signals. With {@code
   * ChildOf.class} among them, parents replicate too.
   *
   * @throws IllegalArgumentException naming a type or field that cannot be replicated
   */
  public static Builder builder(World world, List<Class<?>> replicated) {
    return new Builder(world, replicated);
  }

  /** Takes over a new connection, from any thread. Its handshake happens in an update. */
  public void accept(Link link) {
    connections.arrive(requireNonNull(link, "link is null"));
  }

  /**
   * Takes in clients and their messages, and then sends each client what is due. It never blocks.
   */
  public void update() {
    if (connections.isClosed()) {
      throw new IllegalStateException("update was called on a closed server. Build a new one.");
    }
    failures.during(
        () -> {
          // Throws for a closed world or a call from a processor, before anything is begun.
          world.isAlive(Entities.NONE);
          patience.beginUpdate();
          connections.receive();
          send();
          connections.dropEnded();
        });
  }

  /**
   * Sends a signal to an entity's replica on each client that sees it, after the state of the
   * entities that it concerns. With {@code Entities.NONE}, every client broadcasts it. Nothing goes
   * out before the next update.
   *
   * @throws IllegalArgumentException if its type is not listed, or it is larger than 16 KiB
   */
  public void signal(long entity, Object signal) {
    dispatcher.post(entity, signal, null, !connections.clients.isEmpty());
  }

  /**
   * Names the one client that gets an entity's {@linkplain Builder#ownerOnly owner-only} types, or
   * null for none. An entity has no owner until then, nor after the world is restored.
   */
  public void setOwner(long entity, @Nullable RemoteClient owner) {
    if (owner != null && !owner.isOf(registry)) {
      throw new IllegalArgumentException(
          "setOwner was given a client of another server. Give one of this server's clients.");
    } else if (owner != null && !world.isAlive(entity)) {
      throw new IllegalArgumentException(
          "setOwner was given " + Entities.toString(entity) + ". Give a living entity.");
    }
    owners.set(entity, owner);
  }

  /**
   * Lets an entity into the bubbles that it is in at the next update, whatever the {@linkplain
   * Builder#sweep sweep}.
   */
  public void announce(long entity) {
    discovery.announce(entity);
  }

  /** Returns the clients that are connected now, in the order in which they joined. */
  public List<RemoteClient> clients() {
    return Collections.unmodifiableList(
        connections.clients.stream().filter(RemoteClient::isConnected).collect(toList()));
  }

  /** Disconnects every client. The world stays open. */
  @Override
  public void close() {
    connections.close();
    if (!failures.isAtWork()) {
      failures.during(connections::dropEnded);
    }
  }

  int trackedEntities() {
    return registry.size();
  }

  private void send() {
    locator.beginUpdate();
    bubbles.clear();
    for (RemoteClient client : connections.clients) {
      client.bubble.follow(client.viewer(), locator);
      bubbles.add(client.bubble);
    }
    discovery.run(bubbles);
    updates++;
    dispatcher.handOut(bubbles, updates);
    packer.beginUpdate(updates, world.clock());
    for (RemoteClient client : connections.clients) {
      try {
        if (client.isConnected()) {
          send(client.connection, client.bubble);
        }
      } catch (IOException | RuntimeException failure) {
        // The bubble counts as sent what may not have been, so this client cannot go on.
        connections.fail(client.connection, failure);
      }
    }
  }

  private void send(Connection connection, Bubble bubble) throws IOException {
    boolean isWritable = connection.link.isWritable();
    boolean isBeatDue = patience.isBeatDue(connection.writtenAt, connection.beatMillis);
    ByteBuffer frame = packer.pack(bubble, isWritable && !connection.isMidFrame(), isBeatDue);
    if (isWritable) {
      connection.writableAt = patience.now();
      if (frame != null) {
        connection.writtenAt = patience.realNow();
        connection.write(frame, budget);
      } else if (connection.isMidFrame()) {
        connection.continueFrame(budget);
      }
    } else if (patience.hasRunOut(connection.writableAt)) {
      connection.end("The client did not keep up for " + patience.millis() + " ms.");
    }
  }

  /** Gathers settings. A bad one is an {@link IllegalArgumentException} from the call given it. */
  public static final class Builder {
    private final World world;
    private final Layout layout;
    private final List<Bands.Band> bands = new ArrayList<>();
    private final @Nullable Quantiser[] quantisers;
    private final Set<Layout.Type> secrets = new LinkedHashSet<>();
    private final Map<Class<?>, BiConsumer<RemoteClient, Object>> handlers = new HashMap<>();
    private LongSupplier clock = System::nanoTime;
    private FieldInfo @Nullable [] axes;
    private double hysteresis = 0.1;
    private int bytesPerUpdate = 8192;
    private int sweep = Integer.MAX_VALUE;
    private int maxClients = 64;
    private Duration timeout = Protocol.DEFAULT_TIMEOUT;
    private @Nullable Class<?> alwaysRelevant;
    private @Nullable Class<?> hidden;
    private ServerListener listener = new ServerListener() {};

    private Builder(World world, List<Class<?>> replicated) {
      this.world = world;
      layout = new Layout(world.inspect(), replicated);
      quantisers = new Quantiser[layout.slots.length];
    }

    /**
     * Names the two or three numeric fields that say where an entity is, those of the ground first.
     */
    public Builder position(Class<?> fragment, String... fields) {
      axes = Locator.axes(world.inspect(), fragment, fields);
      return this;
    }

    /**
     * Adds a ring, whose entities are sent once in {@code period} updates. Each reaches farther
     * than the one before, and the last is the edge of the bubble.
     */
    public Builder band(double distance, int period) {
      double nearer = bands.isEmpty() ? 0 : bands.get(bands.size() - 1).distance();
      if (!(distance > nearer && distance >= 1e-15 && distance <= 1e15)) {
        throw new IllegalArgumentException(
            "A band's distance is "
                + distance
                + ". Give distances from 1e-15 to 1e15, each greater than the one before.");
      }
      bands.add(
          new Bands.Band(
              distance, Limits.inRange("A band's period", period, 1, Integer.MAX_VALUE)));
      return this;
    }

    /** Sets how far past the edge an entity stays in a bubble. The default, 0.1, is a tenth. */
    public Builder hysteresis(double share) {
      if (!(share >= 0 && share <= 1)) {
        throw new IllegalArgumentException(
            "The hysteresis is " + share + ". Give a share of the bubble's radius, from 0 to 1.");
      }
      hysteresis = share;
      return this;
    }

    /** Sets the most bytes that an update writes to one client. The default is 8,192. */
    public Builder bytesPerUpdate(int bytes) {
      bytesPerUpdate = Limits.inRange("bytesPerUpdate", bytes, 32, Protocol.MAX_STATE_BYTES);
      return this;
    }

    /**
     * Sets how many newcomers one update lets into each bubble, by default all. With 0 the game
     * decides, as for a fog of war: only what is announced, a viewer or always relevant enters.
     */
    public Builder sweep(int newcomers) {
      sweep = Limits.inRange("sweep", newcomers, 0, Integer.MAX_VALUE);
      return this;
    }

    /**
     * Sends some float or double fields of a fragment in fewer bytes, each off by at most {@code
     * maxError}. NaN, the infinities and values too large to gain by it are sent exactly.
     */
    public Builder quantise(Class<?> fragment, double maxError, String... fields) {
      for (Slot slot : layout.realsFor("quantise", fragment, fields)) {
        quantisers[slot.index] = Quantiser.within(maxError, slot);
      }
      return this;
    }

    /**
     * Sends a replicated type only to the {@linkplain #setOwner owner} of the entity that has it.
     */
    public Builder ownerOnly(Class<?> type) {
      Layout.Type secret = layout.typeFor("ownerOnly", type);
      if (secret.info.disables()) {
        throw new IllegalArgumentException(
            secret.info.name()
                + " disables its entity, which all who see that must know. Leave it out of ownerOnly.");
      }
      secrets.add(secret);
      return this;
    }

    /**
     * Lets clients send a listed signal, and sets what handles it in an update. If that throws, it
     * is logged and the sender is dropped, as is a client that sends any other type.
     */
    public <S> Builder onSignal(Class<S> type, BiConsumer<RemoteClient, ? super S> handler) {
      layout.signals.numberOf(type);
      requireNonNull(handler, "handler is null");
      if (handlers.containsKey(type)) {
        throw new IllegalStateException(
            "onSignal was called twice for " + type + ". Give one handler that does both jobs.");
      }
      handlers.put(type, (client, signal) -> handler.accept(client, type.cast(signal)));
      return this;
    }

    /** Puts the entities that have a type in every bubble, with or without a position. */
    public Builder alwaysRelevant(Class<?> type) {
      checkUnset("alwaysRelevant", alwaysRelevant);
      alwaysRelevant = ofEntities(type);
      return this;
    }

    /** Keeps the entities that have a type out of every bubble, even if always relevant. */
    public Builder hidden(Class<?> type) {
      checkUnset("hidden", hidden);
      hidden = ofEntities(type);
      return this;
    }

    // Replacing the first type in silence could send clients what was meant to be hidden.
    private static void checkUnset(String setting, @Nullable Object earlier) {
      if (earlier != null) {
        throw new IllegalStateException(
            setting + " was called twice, but takes one type. Give all those entities one tag.");
      }
    }

    /** Sets the most clients at once. The default is 64. */
    public Builder maxClients(int count) {
      maxClients = Limits.inRange("maxClients", count, 1, Integer.MAX_VALUE);
      return this;
    }

    /** Sets how long a client may be silent, or fail to keep up. The default is 30 seconds. */
    public Builder timeout(Duration timeout) {
      this.timeout = Limits.checkTimeout(timeout);
      return this;
    }

    /** Sets who accepts clients and hears from them. By default all are accepted. */
    public Builder listener(ServerListener listener) {
      this.listener = requireNonNull(listener, "listener is null");
      return this;
    }

    /** Returns the server, or throws if the position or a band is missing. */
    public ReplicationServer build() {
      if (axes == null || bands.isEmpty()) {
        throw new IllegalStateException(
            axes == null
                ? "The server has no position. Call position(Position.class, \"x\", \"y\")."
                : "The bubbles have no size. Call band(distance, period).");
      }
      return new ReplicationServer(this, axes);
    }

    Builder clock(LongSupplier nanos) {
      clock = nanos;
      return this;
    }

    private Class<?> ofEntities(Class<?> type) {
      // Throws for what no entity can have.
      world.count(type);
      return type;
    }
  }
}
