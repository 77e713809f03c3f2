package dev.phalanx.examples.pasture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import dev.phalanx.gameplay.replication.ReplicationClient;
import dev.phalanx.gameplay.replication.tcp.Tcp;
import java.io.IOException;
import java.nio.ByteBuffer;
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
                .connect(Tcp.connect(port))) {
      client.send(ByteBuffer.allocate(2 * Integer.BYTES).putInt(x).putInt(y).array());
      watch(world, client);
      System.err.println("client: " + client.disconnectReason());
    } catch (IOException | IllegalArgumentException failure) {
      System.err.println("client: " + failure.getMessage());
    }
    return 1;
  }

  /** Prints a census whenever the server has fallen silent, as it does while nothing moves. */
  private void watch(World world, ReplicationClient client) throws InterruptedException {
    int silentTicks = 0;
    while (client.disconnectReason() == null) {
      long heard = client.serverTick();
      client.update();
      silentTicks = client.serverTick() == heard ? silentTicks + 1 : 0;
      if (silentTicks == TICKS_TO_SETTLE && client.viewer() != Entities.NONE) {
        System.out.println(name + " " + Census.of(world, client.viewer()));
      }
      Pasture.tick(world);
    }
  }
}
