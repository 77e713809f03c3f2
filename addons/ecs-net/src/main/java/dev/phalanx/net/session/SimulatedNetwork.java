package dev.phalanx.net.session;

import dev.phalanx.gameplay.replication.Link;
import dev.phalanx.net.wire.Buffers;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A bad network inside one process, for tests of sessions and of replication. Its time passes only
 * in {@link #advance}, so a run is quick, and the same for one seed. Use it on one thread.
 */
public final class SimulatedNetwork {
  private record Delivery(double at, long order, Runnable arrival) {}

  private final Random random;
  private final double delay;
  private final double jitter;
  private final double loss;
  private final Map<SocketAddress, Queue<Arrival>> ports = new HashMap<>();
  private final PriorityQueue<Delivery> underWay =
      new PriorityQueue<>(
          Comparator.comparingDouble(Delivery::at).thenComparingLong(Delivery::order));
  private double now;
  private long sent;
  private int opened;

  /**
   * Makes a network.
   *
   * @param delay the least time that anything takes, one way
   * @param jitter the most that is added to that at random, which reorders packets
   * @param loss the share of packets that is lost. A link loses nothing, but waits a round trip
   */
  public SimulatedNetwork(Duration delay, Duration jitter, double loss, long seed) {
    if (delay.isNegative() || jitter.isNegative() || !(loss >= 0 && loss <= 1)) {
      throw new IllegalArgumentException(
          "The delay is "
              + delay
              + ", the jitter "
              + jitter
              + " and the loss "
              + loss
              + ". Give times of zero or more, and a share from 0 to 1.");
    }
    this.delay = delay.toNanos() / 1e9;
    this.jitter = jitter.toNanos() / 1e9;
    this.loss = loss;
    random = new Random(seed);
  }

  /** Lets time pass, and delivers what is due. */
  public void advance(double seconds) {
    now += seconds;
    while (!underWay.isEmpty() && underWay.element().at() <= now) {
      underWay.remove().arrival().run();
    }
  }

  /** Returns a port with a new address. */
  public Datagrams open() {
    return new End(InetSocketAddress.createUnresolved("simulated-" + ++opened, 0));
  }

  /** Hands one end of a new link to a host's or server's {@code accept}, and returns the other. */
  public Link link(Consumer<Link> acceptor) {
    Pipe ours = new Pipe();
    Pipe theirs = new Pipe();
    ours.other = theirs;
    theirs.other = ours;
    acceptor.accept(theirs);
    return ours;
  }

  private double nextArrival() {
    return now + delay + jitter * random.nextDouble();
  }

  private static byte[] take(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    return bytes;
  }

  private final class End implements Datagrams {
    private final SocketAddress address;
    private final Queue<Arrival> waiting = new ArrayDeque<>();

    End(SocketAddress address) {
      this.address = address;
      ports.put(address, waiting);
    }

    @Override
    public SocketAddress address() {
      return address;
    }

    @Override
    public void send(ByteBuffer bytes, SocketAddress to) {
      Arrival packet = new Arrival(take(bytes), address);
      Queue<Arrival> port = ports.get(to);
      if (port != null && random.nextDouble() >= loss) {
        underWay.add(new Delivery(nextArrival(), sent++, () -> port.add(packet)));
      }
    }

    @Override
    public @Nullable SocketAddress receive(ByteBuffer into) {
      for (Arrival packet = waiting.poll(); packet != null; packet = waiting.poll()) {
        if (packet.bytes().length <= into.remaining()) {
          into.put(packet.bytes());
          return packet.from();
        }
      }
      return null;
    }

    @Override
    public void close() {
      ports.remove(address);
    }
  }

  private final class Pipe implements Link {
    private final Queue<ByteBuffer> waiting = new ArrayDeque<>();
    private Pipe other = this;
    private double lastArrival;
    private boolean isAtEnd;

    @Override
    public int read(ByteBuffer into) {
      int start = into.position();
      while (!waiting.isEmpty() && into.hasRemaining()) {
        ByteBuffer piece = waiting.element();
        into.put(Buffers.take(piece, Math.min(piece.remaining(), into.remaining())));
        if (!piece.hasRemaining()) {
          waiting.remove();
        }
      }
      return into.position() == start && isAtEnd && waiting.isEmpty()
          ? -1
          : into.position() - start;
    }

    @Override
    public boolean isWritable() {
      return true;
    }

    @Override
    public void write(ByteBuffer bytes) {
      ByteBuffer piece = ByteBuffer.wrap(take(bytes));
      inOrder(() -> other.waiting.add(piece));
    }

    @Override
    public void close() {
      inOrder(() -> other.isAtEnd = true);
    }

    private void inOrder(Runnable arrival) {
      lastArrival =
          Math.max(lastArrival, nextArrival() + (random.nextDouble() < loss ? 2 * delay : 0));
      underWay.add(new Delivery(lastArrival, sent++, arrival));
    }
  }
}
