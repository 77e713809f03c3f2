package dev.phalanx.net.session;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.World;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Peers on a simulated network, who all play {@link Duel#script}. */
final class Table implements AutoCloseable {
  static final float FRAME = 1 / 60f;
  static final int DELAY = 2;

  /** One peer, and all that it was told. */
  final class Seat implements SessionListener {
    final World world;
    final List<String> events = new ArrayList<>();
    final List<Desync> desyncs = new ArrayList<>();
    final List<String> bursts = new ArrayList<>();

    /** What each tick last ran on. */
    final NavigableMap<Long, Inputs<Duel.Keys>> played = new TreeMap<>();

    final Tap port = new Tap(network.open());
    final Session.Builder<Duel.Keys> builder;
    Session<Duel.Keys> session;
    Supplier<Duel.Keys> controls = () -> Duel.script(session.player(), session.tick() + DELAY);
    Consumer<Inputs<Duel.Keys>> afterStep = inputs -> {};

    /** How fast its clock runs. At 0 it is not updated at all, as if it had been killed. */
    float speed = 1;

    /** The table's frames that its next update takes longer. */
    int hangsFor;

    private int framesPassed;
    private int framesPerUpdate = 1;
    private int updatesPerFrame = 1;

    Seat(World world) {
      this.world = world;
      world.subscribe(Duel.Burst.class, (shot, burst) -> bursts.add(shot + " " + burst));
      builder =
          Session.builder(
                  world,
                  Duel.IDLE,
                  inputs -> {
                    played.put(inputs.tick(), inputs);
                    Duel.step(world, inputs);
                    afterStep.accept(inputs);
                  })
              .inputDelay(DELAY)
              .listener(this);
      common.accept(builder);
    }

    /** Takes a divisor or a multiple of 60. */
    void setFramesPerSecond(int rate) {
      framesPerUpdate = Math.max(1, 60 / rate);
      updatesPerFrame = Math.max(1, rate / 60);
    }

    void frame() {
      if (speed > 0 && ++framesPassed >= framesPerUpdate + hangsFor) {
        float seconds = FRAME * speed * framesPassed / updatesPerFrame;
        framesPassed = 0;
        hangsFor = 0;
        for (int i = 0; i < updatesPerFrame; i++) {
          session.update(seconds, controls);
        }
      }
    }

    @Override
    public boolean accepts(int player, byte[] token, SocketAddress address) {
      return token.length == 0 || token[1] == 0;
    }

    @Override
    public void joined(int player) {
      events.add("joined " + player);
    }

    @Override
    public void left(int player, String reason) {
      events.add("left " + player + ": " + reason);
    }

    @Override
    public void desynced(Desync desync) {
      desyncs.add(desync);
    }

    @Override
    public void ended(String reason) {
      events.add("ended: " + reason);
    }
  }

  /** A port that keeps what is sent through it. */
  static final class Tap implements Datagrams {
    final Datagrams port;
    final List<byte[]> sent = new ArrayList<>();
    boolean isCut;

    Tap(Datagrams port) {
      this.port = port;
    }

    @Override
    public SocketAddress address() {
      return port.address();
    }

    @Override
    public void send(ByteBuffer packet, SocketAddress to) {
      assertThat(packet.remaining()).isAtMost(1200);
      byte[] bytes = new byte[packet.remaining()];
      packet.duplicate().get(bytes);
      sent.add(bytes);
      if (!isCut) {
        port.send(packet, to);
      }
    }

    @Override
    public SocketAddress receive(ByteBuffer into) {
      return port.receive(into);
    }

    @Override
    public void close() {
      port.close();
    }
  }

  final SimulatedNetwork network;
  final Seat host;
  final List<Seat> seats = new ArrayList<>();
  int frames;

  private final Consumer<Session.Builder<Duel.Keys>> common;

  Table(SimulatedNetwork network, Consumer<Session.Builder<Duel.Keys>> common) throws IOException {
    this(network, common, builder -> {});
  }

  Table(
      SimulatedNetwork network,
      Consumer<Session.Builder<Duel.Keys>> common,
      Consumer<Session.Builder<Duel.Keys>> ofHost)
      throws IOException {
    this.network = network;
    this.common = common;
    host = new Seat(Duel.world());
    ofHost.accept(host.builder);
    host.session = host.builder.host(host.port);
    seats.add(host);
  }

  static SimulatedNetwork network(int delayMillis, double loss) {
    return new SimulatedNetwork(
        Duration.ofMillis(delayMillis), Duration.ofMillis(delayMillis / 3), loss, 1);
  }

  Seat join() throws IOException {
    return join(Duel.world(), builder -> {});
  }

  Seat join(World world, Consumer<Session.Builder<Duel.Keys>> settings) throws IOException {
    Seat seat = new Seat(world);
    settings.accept(seat.builder);
    seat.session =
        seat.builder.join(network.link(host.session::accept), seat.port, host.session.address());
    seats.add(seat);
    return seat;
  }

  void frame() {
    frames++;
    network.advance(FRAME);
    seats.forEach(Seat::frame);
  }

  void pass(int count) {
    for (int i = 0; i < count; i++) {
      frame();
    }
  }

  void until(BooleanSupplier isDone) {
    for (int left = 20_000; !isDone.getAsBoolean(); left--) {
      assertWithMessage("frames left, at tick %s after %s", host.session.tick(), host.events)
          .that(left)
          .isGreaterThan(0);
      frame();
    }
  }

  void playTo(long tick) {
    until(() -> host.session.tick() >= tick);
  }

  /**
   * Plays to a tick, and checks that these peers end as a run of the host's inputs with no network.
   */
  List<String> finish(long tick, Seat... guests) {
    List<Seat> all = Stream.concat(Stream.of(host), Stream.of(guests)).toList();
    all.forEach(seat -> seat.session.stopAt(tick));
    until(() -> all.stream().allMatch(seat -> seat.session.confirmedTick() == tick));
    try (World offline = Duel.world()) {
      List<String> bursts = new ArrayList<>();
      offline.subscribe(Duel.Burst.class, (shot, burst) -> bursts.add(shot + " " + burst));
      assertThat(host.played).hasSize((int) tick);
      host.played.values().forEach(inputs -> Duel.step(offline, inputs));
      for (Seat seat : all) {
        assertThat(seat.world.snapshot().firstDifference(offline.snapshot())).isEmpty();
        assertThat(seat.world.hash()).isEqualTo(offline.hash());
      }
      return bursts;
    }
  }

  /**
   * Checks that the host ran on what each player gave, and returns in how many ticks one played.
   */
  int checkInputsOf(int player) {
    int ticks = 0;
    int present = 0;
    for (Inputs<Duel.Keys> inputs : host.played.values()) {
      present = inputs.isPresent(player) ? present + 1 : 0;
      ticks += Math.min(1, present);
      if (present > DELAY) {
        assertThat(inputs.of(player)).isEqualTo(Duel.script(player, inputs.tick()));
      }
    }
    return ticks;
  }

  @Override
  public void close() {
    seats.forEach(
        seat -> {
          seat.session.close();
          seat.world.close();
        });
  }
}
