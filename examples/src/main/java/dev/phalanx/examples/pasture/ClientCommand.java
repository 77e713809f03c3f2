package dev.phalanx.examples.pasture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import dev.phalanx.gameplay.replication.ReplicationClient;
import dev.phalanx.gameplay.replication.tcp.Tcp;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "client", description = "Joins as a shepherd, and counts the sheep in sight.")
final class ClientCommand implements Callable<Integer> {
  private static final int TICKS_TO_SETTLE = 15;

  @Option(
      names = "--port",
      paramLabel = "N",
      converter = Port.class,
      description = "The server's port on this machine.")
  int port = Pasture.DEFAULT_PORT;

  @Option(names = "--name", description = "The shepherd's name.")
  String name = "shepherd";

  @Option(names = "--x", paramLabel = "N", description = "How far east of the middle to stand.")
  int x;

  @Option(names = "--y", paramLabel = "N", description = "How far north of the middle to stand.")
  int y;

  @Override
  public Integer call() throws InterruptedException {
    try (World world = PastureSchema.builder().mode(Mode.CLIENT).build();
        ReplicationClient client =
            ReplicationClient.builder(world, Pasture.REPLICATED)
                .token(name.getBytes(UTF_8))
                .interpolate(Position.class, "x", "y")
                .connect(Tcp.connect(port))) {
      world.subscribe(
          Whistle.class,
          (shepherd, whistle) ->
              System.out.println(name + " hears " + whistle.name() + " whistle"));
      client.signal(new GoTo(x, y));
      watch(world, client);
      System.err.println("client: " + client.disconnectReason());
    } catch (IOException | IllegalArgumentException failure) {
      System.err.println("client: " + failure.getMessage());
    }
    return 1;
  }

  /** Prints a census whenever the flock has come to rest. */
  private void watch(World world, ReplicationClient client) throws InterruptedException {
    String before = "";
    int stillTicks = 0;
    while (client.disconnectReason() == null) {
      client.update();
      if (client.viewer() != Entities.NONE) {
        String census = Census.of(world, client.viewer());
        stillTicks = census.equals(before) ? stillTicks + 1 : 0;
        before = census;
        if (stillTicks == TICKS_TO_SETTLE) {
          System.out.println(name + " " + census);
        }
      }
      Pasture.tick(world);
    }
  }
}
