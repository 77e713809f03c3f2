package dev.phalanx.net.session;

import static java.util.Objects.requireNonNull;

import dev.phalanx.SignalListener;
import dev.phalanx.Subscription;
import dev.phalanx.Timeline;
import dev.phalanx.World;
import dev.phalanx.gameplay.replication.Link;
import dev.phalanx.gameplay.replication.tcp.Tcp;
import dev.phalanx.net.wire.Limits;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * One peer of a match in which all run the same simulation and exchange only their inputs. A peer
 * guesses the inputs that have not come yet, and rolls back where it was wrong.
 *
 * <p>Call {@link #update} once per frame, on the thread that drives the world. The simulation must
 * change only in the step that {@link #builder} was given.
 *
 * @param <I> the game's input record
 */
public final class Session<I> implements AutoCloseable {
  /** Stands for one who has no seat. */
  public static final int SPECTATOR = -1;

  /**
   * What a session has cost so far.
   *
   * @param bytesSent without the headers of UDP and TCP
   * @param roundTrip to the host, or on the host to the farthest guest
   */
  public record Statistics(
      long rollbacks, long replayedTicks, long bytesSent, Duration roundTrip) {}

  private final Peer<I> peer;

  private Session(Peer<I> peer) {
    this.peer = peer;
  }

  /**
   * Starts on a session. The host's world is the start of the match, and replaces each guest's.
   *
   * @param idle the input of a player who does nothing, which is a {@code @Signal} record
   * @param step applies one tick's inputs to the world, and ticks it. It runs again in a replay
   */
  public static <I> Builder<I> builder(World world, I idle, Consumer<Inputs<I>> step) {
    return new Builder<>(world, idle, step);
  }

  /**
   * Takes in what has arrived, rolls back if it must, runs the ticks that are due, and sends. It
   * does not wait for the network. If the step or the controls throw, the session ends.
   *
   * @param seconds the time since the last update, which is the session's only clock
   * @param controls asked for the local player's input once for each tick that it plays
   */
  public void update(float seconds, Supplier<? extends I> controls) {
    if (!(seconds >= 0 && Float.isFinite(seconds))) {
      throw new IllegalArgumentException(
          "The update is of " + seconds + " s. Pass a finite number of seconds, zero or more.");
    }
    peer.update(seconds, requireNonNull(controls, "controls is null"));
  }

  /** Returns whether the match has started here, and has not ended. */
  public boolean isRunning() {
    return peer.endReason == null && peer.hasStarted();
  }

  /** Returns why the session was refused or has ended, or null until then. */
  public @Nullable String endReason() {
    return peer.endReason;
  }

  /** Returns this peer's seat. It is {@link #SPECTATOR} until the host has answered. */
  public int player() {
    return peer.player;
  }

  /** Returns the number of the next tick to run. */
  public long tick() {
    return peer.simulation == null ? 0 : peer.simulation.tick;
  }

  /** Returns the first tick that may yet be rolled back. At {@link #tick}, the world is final. */
  public long confirmedTick() {
    return peer.simulation == null ? 0 : peer.simulation.confirmed;
  }

  /** Returns the seconds by which the display is ahead of the latest tick, for smooth drawing. */
  public float sinceTick() {
    return peer.pacer.sinceTick();
  }

  /**
   * Runs no tick from this one on. Updates still correct and confirm those before it. A host also
   * keeps its guests from confirming any more, if it says so before it has sent their inputs.
   */
  public void stopAt(long tick) {
    peer.lastTick = tick;
  }

  /** Adds a listener that does not wait for confirmation; see {@link Timeline#subscribeEarly}. */
  public <S> Subscription subscribeEarly(Class<S> type, SignalListener<? super S> listener) {
    return peer.timeline.subscribeEarly(type, listener);
  }

  /** Returns its counts as they are now. */
  public Statistics statistics() {
    Simulation<I> match = peer.simulation;
    return new Statistics(
        match == null ? 0 : match.rollbacks,
        match == null ? 0 : match.replayedTicks,
        peer.bytesSent,
        Duration.ofMillis(Math.round(peer.roundTripSeconds() * 1000)));
  }

  /** On the host, returns the address that guests join, with the port that was picked. */
  public SocketAddress address() {
    return host("address").port.datagrams.address();
  }

  /** On the host, takes over a guest's link. Any thread may call it. */
  public void accept(Link link) {
    host("accept").guests.reception.arrive(requireNonNull(link, "link is null"));
  }

  /** On the host, tells the guest in a seat, if there is one, why it has to go. */
  public void disconnect(int player, String reason) {
    Guests<I> guests = host("disconnect").guests;
    Visitor<I> guest = guests.at(player);
    requireNonNull(reason, "reason is null");
    if (guest != null) {
      peer.failures.within(() -> guests.drop(guest, reason));
    }
  }

  /** Leaves the match, which ends it for all if this is the host. The world stays open. */
  @Override
  public void close() {
    peer.close();
  }

  private Host<I> host(String call) {
    if (peer instanceof Host<I> host) {
      return host;
    }
    throw new IllegalStateException(
        call + " was called on a session that is not a host. Call it on the one from host(..).");
  }

  /**
   * Gathers settings. A bad one is an {@link IllegalArgumentException} from the call given it. It
   * may start any number of sessions, one after another.
   *
   * @param <I> the game's input record
   */
  public static final class Builder<I> {
    private static final int MAX_PORT_PICKS = 4;

    private final World world;
    private final InputFormat<I> format;
    private final Consumer<Inputs<I>> step;
    private int ticksPerSecond = 60;
    private int inputDelay = 2;
    private int maxPrediction = 8;
    private int players = 2;
    private int startWith = -1;
    private int maxSpectators = 8;
    private int checkEvery = 10;
    private int seat = Settings.ANY_SEAT;
    private Duration timeout = Duration.ofSeconds(5);
    private byte[] token = {};
    private SessionListener listener = new SessionListener() {};
    private @Nullable Path recording;
    private @Nullable SSLContext tls;

    private Builder(World world, I idle, Consumer<Inputs<I>> step) {
      this.world = world;
      this.step = requireNonNull(step, "step is null");
      format = new InputFormat<>(world.inspect(), idle);
    }

    /** Sets how often the step runs, the same on all peers. The default is 60. */
    public Builder<I> ticksPerSecond(int rate) {
      ticksPerSecond = Limits.inRange("ticksPerSecond", rate, 1, Settings.MAX_TICKS_PER_SECOND);
      return this;
    }

    /** Sets how many ticks later the local input takes effect. The default is 2. */
    public Builder<I> inputDelay(int ticks) {
      inputDelay = Limits.inRange("inputDelay", ticks, 0, Settings.MAX_TICKS_AHEAD);
      return this;
    }

    /** Sets how many ticks may run on guesses. The default is 8, and 0 is lockstep. */
    public Builder<I> maxPrediction(int ticks) {
      maxPrediction = Limits.inRange("maxPrediction", ticks, 0, Settings.MAX_TICKS_AHEAD);
      return this;
    }

    /** On the host, sets the number of seats. The default is 2. */
    public Builder<I> players(int seats) {
      players = Limits.inRange("players", seats, 1, Settings.MAX_PLAYERS);
      return this;
    }

    /** On the host, sets how many must be seated for the match to start. The default is all. */
    public Builder<I> startWith(int players) {
      startWith = Limits.inRange("startWith", players, 0, Settings.MAX_PLAYERS);
      return this;
    }

    /** On the host, sets how many may watch. The default is 8. */
    public Builder<I> maxSpectators(int count) {
      maxSpectators = Limits.inRange("maxSpectators", count, 0, 1024);
      return this;
    }

    /** On the host, sets the ticks between comparisons of hashes. The default is 10. */
    public Builder<I> checkEvery(int ticks) {
      checkEvery = Limits.inRange("checkEvery", ticks, 1, Settings.MAX_CHECK_EVERY);
      return this;
    }

    /**
     * Asks for a seat, as to rejoin, or with {@link #SPECTATOR} for none. The default is the first
     * free one.
     */
    public Builder<I> player(int seat) {
      this.seat = Limits.inRange("player", seat, SPECTATOR, Settings.MAX_PLAYERS - 1);
      return this;
    }

    /** Sets how long another peer may be silent, or hold the match up. The default is 5 seconds. */
    public Builder<I> timeout(Duration timeout) {
      this.timeout = Limits.checkTimeout(timeout);
      return this;
    }

    /** On a guest, sets up to 1,024 bytes for {@link SessionListener#accepts}. */
    public Builder<I> token(byte[] token) {
      this.token = Limits.checkSize("token", token).clone();
      return this;
    }

    /**
     * Sets who accepts guests, and hears of desyncs and of the end. By default all are accepted.
     */
    public Builder<I> listener(SessionListener listener) {
      this.listener = requireNonNull(listener, "listener is null");
      return this;
    }

    /** Writes the match to a file, which must not exist yet, for a {@link Replay}. */
    public Builder<I> record(Path file) {
      recording = requireNonNull(file, "file is null");
      return this;
    }

    /** Encrypts the TCP link, as {@link Tcp} does, and with it the token and the packets' key. */
    public Builder<I> tls(SSLContext context) {
      tls = requireNonNull(context, "context is null");
      return this;
    }

    /** Hosts on the loopback address, so only this machine can join. Port 0 picks a free one. */
    public Session<I> host(int port) throws IOException {
      return host(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    }

    /** Hosts on an address, whose port takes both TCP and UDP. */
    public Session<I> host(InetSocketAddress address) throws IOException {
      // A port that was free for UDP can be taken for TCP.
      for (int left = address.getPort() == 0 ? MAX_PORT_PICKS : 1; ; left--) {
        try {
          return bind(address);
        } catch (IOException failure) {
          if (left == 1) {
            throw failure;
          }
        }
      }
    }

    /** Hosts on another transport. Hand each guest's link to {@link #accept}. */
    public Session<I> host(Datagrams datagrams) throws IOException {
      return start(
          datagrams::close,
          (settings, timeline, recorder) -> {
            checkSeats();
            return new Host<>(settings, timeline, recorder, datagrams);
          });
    }

    /** Joins a host on this machine. */
    public Session<I> join(int port) throws IOException {
      return join(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    }

    /** Joins a host, waiting for up to ten seconds to connect. The answer comes in an update. */
    public Session<I> join(InetSocketAddress host) throws IOException {
      Link link = tls == null ? Tcp.connect(host) : Tcp.connect(host, tls);
      Datagrams datagrams;
      try {
        datagrams =
            Udp.open(
                new InetSocketAddress(
                    host.getAddress().isLoopbackAddress() ? host.getAddress() : null, 0));
      } catch (IOException | RuntimeException failure) {
        link.close();
        throw failure;
      }
      return join(link, datagrams, host);
    }

    /** Joins over another transport, given the address of the host's {@link Datagrams}. */
    public Session<I> join(Link link, Datagrams datagrams, SocketAddress host) throws IOException {
      return start(
          () -> {
            link.close();
            datagrams.close();
          },
          (settings, timeline, recorder) ->
              new Guest<>(settings, timeline, recorder, token, link, datagrams, host));
    }

    /**
     * Starts a session with no network, which rolls back by {@code maxPrediction} ticks after each
     * one. Its update throws, naming the field, if a tick comes out differently. It asks the
     * controls once for each seat.
     */
    public Session<I> selfCheck() throws IOException {
      return start(() -> {}, SelfCheck::new);
    }

    private Session<I> bind(InetSocketAddress address) throws IOException {
      Udp udp = Udp.open(address);
      return start(
          udp::close,
          (settings, timeline, recorder) -> {
            checkSeats();
            Host<I> host = new Host<>(settings, timeline, recorder, udp);
            InetSocketAddress bound =
                new InetSocketAddress(
                    address.getAddress(), ((InetSocketAddress) udp.address()).getPort());
            Consumer<Link> acceptor = host.guests.reception::arrive;
            host.listening =
                tls == null ? Tcp.listen(acceptor, bound) : Tcp.listen(acceptor, bound, tls);
            return host;
          });
    }

    private interface Role<I> {
      Peer<I> take(Settings<I> settings, Timeline timeline, Recorder recorder) throws IOException;
    }

    /** Leaves nothing open if it fails. */
    private Session<I> start(Runnable closeTransport, Role<I> role) throws IOException {
      Settings<I> settings =
          new Settings<>(
              world,
              format,
              step,
              ticksPerSecond,
              inputDelay,
              maxPrediction,
              players,
              startWith < 0 ? players : startWith,
              maxSpectators,
              checkEvery,
              seat,
              timeout.getSeconds() + timeout.getNano() / 1e9,
              listener,
              recording);
      Timeline timeline = null;
      Recorder recorder = null;
      try {
        timeline = world.openTimeline();
        recorder = new Recorder(settings);
        return new Session<>(role.take(settings, timeline, recorder));
      } catch (IOException | RuntimeException failure) {
        closeTransport.run();
        if (timeline != null) {
          timeline.close();
        }
        if (recorder != null) {
          recorder.discard();
        }
        throw failure;
      }
    }

    private void checkSeats() {
      if (startWith > players || seat >= players) {
        throw new IllegalStateException(
            "There are "
                + players
                + " seats, but "
                + (seat >= players ? "player is " + seat : "startWith is " + startWith)
                + ". Give more players.");
      }
    }
  }
}
