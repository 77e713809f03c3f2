package dev.phalanx.gameplay.replication;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A server whose clients all look from one viewer, which is hidden at the origin. */
final class Rig implements ServerListener {
  final World world = Game.world(Mode.SERVER);
  final long viewer = world.spawn(Game.at(0), Game.Cloaked.class);
  final List<String> events = new ArrayList<>();
  final List<Player> players = new ArrayList<>();
  final List<Pipe> serverEnds = new ArrayList<>();
  final ReplicationServer server;

  /** The time of the server, and of the players that {@link #join}. */
  long nanos;

  private final List<Class<?>> types;

  Rig() {
    this(builder -> builder);
  }

  Rig(UnaryOperator<ReplicationServer.Builder> settings) {
    this(Game.REPLICATED, settings);
  }

  Rig(List<Class<?>> types, UnaryOperator<ReplicationServer.Builder> settings) {
    this.types = types;
    server =
        settings
            .apply(
                ReplicationServer.builder(world, types)
                    .position(Game.Pos.class, "x", "y")
                    .band(10, 1)
                    .band(100, 4)
                    .alwaysRelevant(Game.Global.class)
                    .hidden(Game.Cloaked.class)
                    .clock(() -> nanos)
                    .listener(this))
            .build();
  }

  /** Returns the client's end of a new link. */
  Pipe open() {
    Pipe end = new Pipe();
    serverEnds.add(end);
    server.accept(end);
    return end.other;
  }

  Player join() {
    return join(builder -> builder);
  }

  Player join(UnaryOperator<ReplicationClient.Builder> settings) {
    return add(
        new Player(
            open(), types, Mode.CLIENT, builder -> settings.apply(builder.clock(() -> nanos))));
  }

  RemoteClient remote(int index) {
    return server.clients().get(index);
  }

  Player add(Player player) {
    players.add(player);
    return player;
  }

  /** Updates all, and returns the bytes that went to the first link. */
  int step() {
    long before = serverEnds.isEmpty() ? 0 : serverEnds.get(0).written;
    server.update();
    players.forEach(player -> player.client.update());
    return serverEnds.isEmpty() ? 0 : (int) (serverEnds.get(0).written - before);
  }

  void step(int times) {
    for (int i = 0; i < times; i++) {
      step();
    }
  }

  @Override
  public boolean accepts(RemoteClient client) {
    return switch (new String(client.token(), UTF_8)) {
      case "wrong" -> false;
      case "banned" -> {
        client.disconnect("Banned until noon.");
        yield true;
      }
      default -> true;
    };
  }

  @Override
  public void joined(RemoteClient client) {
    client.setViewer(viewer);
    events.add("joined");
  }

  @Override
  public void received(RemoteClient client, byte[] message) {
    events.add("received " + message.length);
  }

  @Override
  public void left(RemoteClient client, String reason) {
    events.add("left: " + reason);
  }
}
