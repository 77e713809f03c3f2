package dev.phalanx.examples.pasture;

import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import dev.phalanx.examples.display.Positive;
import dev.phalanx.gameplay.replication.RemoteClient;
import dev.phalanx.gameplay.replication.ReplicationServer;
import dev.phalanx.gameplay.replication.tcp.Tcp;
import dev.phalanx.gameplay.replication.tcp.TcpListener;
import java.io.IOException;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "server", description = "Keeps the flock, until it is stopped.")
final class ServerCommand implements Callable<Integer> {
  private static final int MAX_SHEEP = 10_000_000;
  private static final float GROUND_PER_SHEEP = 16;

  @Option(
      names = "--port",
      paramLabel = "N",
      converter = Port.class,
      description = "The port on the loopback address. 0 picks a free one.")
  int port = Pasture.DEFAULT_PORT;

  @Option(
      names = "--sheep",
      paramLabel = "N",
      converter = Positive.class,
      description = "How many sheep. The pasture grows with them.")
  int sheep = 100_000;

  @Override
  public Integer call() throws InterruptedException {
    if (sheep > MAX_SHEEP) {
      System.err.println("server: --sheep is " + sheep + ". Give at most " + MAX_SHEEP + ".");
      return 2;
    }
    try (World world = PastureSchema.builder().mode(Mode.SERVER).build();
        ReplicationServer server = replicate(world);
        TcpListener listener = Tcp.listen(server, port)) {
      spawnFlock(world);
      System.out.println("Listening on port " + listener.address().getPort());
      while (true) {
        step(world, server);
      }
    } catch (IOException failure) {
      System.err.println("server: " + failure.getMessage());
      return 1;
    }
  }

  private static ReplicationServer replicate(World world) {
    Shepherds shepherds = new Shepherds(world);
    ReplicationServer server =
        ReplicationServer.builder(world, Pasture.REPLICATED)
            .position(Position.class, "x", "y")
            .quantise(Position.class, Pasture.STEP / 2, "x", "y")
            .band(Pasture.SIGHT / 4, 1)
            // A sheep just out of sight may be in sight once it is rounded.
            .band(Pasture.SIGHT + 1, 4)
            .listener(shepherds)
            .onSignal(GoTo.class, shepherds::move)
            .build();
    world.subscribe(Whistle.class, server::signal);
    return server;
  }

  private static void step(World world, ReplicationServer server) throws InterruptedException {
    boolean isComingToRest = world.subsystem(Alarm.class).ticksLeft == 1;
    Pasture.tick(world);
    if (isComingToRest) {
      for (RemoteClient client : server.clients()) {
        System.out.println(Shepherds.nameOf(client) + " " + Census.of(world, client.viewer()));
      }
    }
    server.update();
  }

  private void spawnFlock(World world) {
    Random random = new Random(1);
    float half = (float) Math.sqrt(sheep * GROUND_PER_SHEEP) / 2;
    for (int i = 0; i < sheep; i++) {
      world.spawn(
          new Position(random.nextFloat(-half, half), random.nextFloat(-half, half)),
          new Fleece(random.nextInt(20) == 0),
          new Fright(random.nextFloat(2 * (float) Math.PI)));
    }
  }
}
