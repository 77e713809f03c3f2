package dev.phalanx.benchmarks.replication;

import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import dev.phalanx.benchmarks.replication.Town.Looks;
import dev.phalanx.benchmarks.replication.Town.Pace;
import dev.phalanx.benchmarks.replication.Town.Place;
import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Trial;
import dev.phalanx.gameplay.replication.RemoteClient;
import dev.phalanx.gameplay.replication.ReplicationClient;
import dev.phalanx.gameplay.replication.ReplicationServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A server's tick and update for 32 clients, without the sockets or the clients' own work.
 *
 * <p>The same 100,000 people walk in the town at any size of world, so the tick and the bubbles
 * stay the same. The other entities stand outside it, in slots between those of the walkers. A
 * bubble holds about 500, or 2,000 if it is wide, and the budget is too high to hold any back.
 */
public final class ReplicationTrial implements Trial {
  private static final List<Class<?>> REPLICATED = List.of(Place.class, Looks.class);
  private static final int CLIENTS = 32;
  private static final int WALKERS = 100_000;
  private static final float RADIUS = 40;
  private static final double MAX_ERROR = 0.005;
  private static final int LONGEST_PERIOD = 4;
  private static final int UPDATES_TO_SETTLE = 2 * LONGEST_PERIOD;

  private final World world = TownSchema.builder().mode(Mode.SERVER).threads(1).build();
  private final World clientWorld = TownSchema.builder().mode(Mode.CLIENT).threads(1).build();
  private final ReplicationServer server;
  private final List<MemoryLink> links = new ArrayList<>();

  private ReplicationTrial(int entities, float radius, boolean isQuantised) {
    populate(entities);
    ReplicationServer.Builder builder =
        ReplicationServer.builder(world, REPLICATED)
            .position(Place.class, "x", "y")
            .band(radius / 4, 1)
            .band(radius / 2, 2)
            .band(radius, LONGEST_PERIOD)
            .bytesPerUpdate(1 << 16)
            // The clients never run, and so send no heartbeats.
            .timeout(Duration.ofDays(1));
    server = (isQuantised ? builder.quantise(Place.class, MAX_ERROR, "x", "y") : builder).build();
    for (int i = 0; i < CLIENTS; i++) {
      MemoryLink link = new MemoryLink();
      links.add(link);
      connect(link);
    }
    update();
    for (int i = 0; i < CLIENTS; i++) {
      int row = i / 8;
      Place seat = new Place(115 + 110 * (i % 8), 200 + 200 * row);
      server.clients().get(i).setViewer(world.spawn(seat));
    }
    for (int i = UPDATES_TO_SETTLE; i > 0; i--) {
      run();
    }
  }

  public static ReplicationTrial usual(int entities) {
    return new ReplicationTrial(entities, RADIUS, false);
  }

  public static ReplicationTrial quantised(int entities) {
    return new ReplicationTrial(entities, RADIUS, true);
  }

  public static ReplicationTrial wide(int entities) {
    return new ReplicationTrial(entities, 2 * RADIUS, false);
  }

  @Override
  public void run() {
    world.tick(1 / 64f);
    update();
  }

  /** Runs some ticks, and returns the mean bytes that each sent to all clients together. */
  public double bytesPerTick(int ticks) {
    links.forEach(link -> link.written = 0);
    for (int i = 0; i < ticks; i++) {
      run();
    }
    return (double) links.stream().mapToLong(link -> link.written).sum() / ticks;
  }

  /** Joins a real client beside the first, and sums up what it gets within the usual radius. */
  @Override
  public long digest() {
    try (ReplicationClient client = connect(new MemoryLink())) {
      update();
      RemoteClient remote = server.clients().get(CLIENTS);
      remote.setViewer(server.clients().get(0).viewer());
      for (int i = UPDATES_TO_SETTLE; i > 0; i--) {
        update();
        client.update();
      }
      remote.disconnect("Counted.");
      Place centre = clientWorld.get(client.viewer(), Place.class);
      long digest = 0;
      for (long replica :
          clientWorld.inspect().query(REPLICATED, List.of(), List.of()).page(0, WALKERS)) {
        Place place = clientWorld.get(replica, Place.class);
        if (Math.hypot(place.x() - centre.x(), place.y() - centre.y()) < RADIUS) {
          digest += Digest.of(place.x(), place.y());
        }
      }
      return digest;
    }
  }

  @Override
  public void close() {
    server.close();
    world.close();
    clientWorld.close();
  }

  private void update() {
    server.update();
    links.forEach(link -> link.other.discard());
  }

  private ReplicationClient connect(MemoryLink link) {
    server.accept(link);
    return ReplicationClient.builder(clientWorld, REPLICATED).connect(link.other);
  }

  private void populate(int entities) {
    Random town = new Random(1);
    Random country = new Random(2);
    int stride = Math.max(1, entities / WALKERS);
    for (int i = 0; i < entities; i++) {
      Looks looks = new Looks(i % 7, (short) 100);
      if (i % stride == 0) {
        world.spawn(
            looks,
            new Place(town.nextFloat(Town.SIDE), town.nextFloat(Town.SIDE)),
            new Pace(town.nextFloat(-2, 2), town.nextFloat(-2, 2)));
      } else {
        world.spawn(
            looks,
            new Place(
                country.nextFloat(Town.SIDE, 4 * Town.SIDE), country.nextFloat(3 * Town.SIDE)));
      }
    }
  }
}
