package dev.phalanx.examples.pasture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phalanx.World;
import dev.phalanx.gameplay.replication.RemoteClient;
import dev.phalanx.gameplay.replication.ServerListener;

/** Gives each client a shepherd to look from. Its token is its name. */
final class Shepherds implements ServerListener {
  private final World world;
  private final Alarm alarm;

  Shepherds(World world) {
    this.world = world;
    alarm = world.subsystem(Alarm.class);
  }

  static String nameOf(RemoteClient client) {
    return new String(client.token(), UTF_8);
  }

  @Override
  public boolean accepts(RemoteClient client) {
    if (!nameOf(client).matches("\\w{1,20}")) {
      client.disconnect("A name has 1 to 20 letters and digits.");
    }
    return client.isConnected();
  }

  @Override
  public void joined(RemoteClient client) {
    client.setViewer(world.spawn(Position.class));
    System.out.println(nameOf(client) + " joined");
    alarm.raise();
  }

  void move(RemoteClient client, GoTo place) {
    world.set(client.viewer(), new Position(place.x(), place.y()));
    world.signals(Whistle.class).send(client.viewer(), new Whistle(nameOf(client)));
    alarm.raise();
  }

  @Override
  public void left(RemoteClient client, String reason) {
    world.destroy(client.viewer());
    System.out.println(nameOf(client) + " left: " + reason);
    alarm.raise();
  }
}
