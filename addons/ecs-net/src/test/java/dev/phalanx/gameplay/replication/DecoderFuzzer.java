package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.annotations.Mode;
import dev.phalanx.net.wire.FrameWriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A Jazzer target for both decoders; docs/replication-format.md has the command. */
public final class DecoderFuzzer {
  private DecoderFuzzer() {}

  /** Writes the corpus's first entries into a directory. */
  public static void main(String[] args) throws IOException {
    Path corpus = Files.createDirectories(Path.of(args[0]));
    Files.write(corpus.resolve("to-server"), streamToServer());
    Files.write(corpus.resolve("to-client"), streamToClient());
  }

  public static void fuzzerTestOneInput(byte[] stream) {
    serverKeeps(stream);
    clientKeeps(stream);
  }

  /** Returns whether the sender stays connected. Whatever it sends, another client is served. */
  static boolean serverKeeps(byte[] stream) {
    Rig rig =
        new Rig(
            server ->
                server
                    .onSignal(Game.Hit.class, (client, hit) -> assertThat(hit.by()).isEqualTo(0))
                    .onSignal(Game.Move.class, (client, move) -> assertThat(move.by()).isFinite())
                    .onSignal(Game.Say.class, (client, say) -> {}));
    Player bystander = rig.join();
    Pipe sender = rig.open();
    sender.write(ByteBuffer.wrap(stream));
    rig.step();
    rig.world.spawn(Game.at(1));
    rig.step();
    assertThat(bystander.replicas).hasSize(1);
    return !sender.other.isClosed;
  }

  /** Returns whether the client stays connected. Its world holds just what it was told of. */
  static boolean clientKeeps(byte[] stream) {
    Pipe server = new Pipe();
    // In this mode no observer throws, so whatever is thrown is a finding.
    Player player =
        new Player(
            server.other,
            Game.REPLICATED,
            Mode.STANDALONE,
            client ->
                client
                    .interpolate(Game.Pos.class, "x", "y")
                    .interpolate(Game.Kinds.class, "d")
                    .predict(Game.Move.class, (entity, move) -> {}, Game.Health.class));
    player.client.signal(new Game.Move(1));
    server.write(ByteBuffer.wrap(stream));
    player.client.update();
    player.world.tick(0.1f);
    player.client.update();
    assertThat(player.world.count()).isEqualTo(player.replicas.size());
    boolean isKept = player.client.disconnectReason() == null;
    player.client.close();
    assertThat(player.world.count()).isEqualTo(0);
    return isKept;
  }

  static byte[] streamToServer() {
    Pipe server = new Pipe();
    Player player = new Player(server.other, Game.REPLICATED, "token");
    player.client.send(new byte[] {1, 2, 3});
    player.client.send(new byte[0]);
    server.other.write(new FrameWriter().begin(Protocol.HEARTBEAT).end());
    player.client.signal(new Game.Say("hi", List.of(0.5)));
    player.client.signal(new Game.Hit(1, 0));
    player.client.signal(new Game.Move(Float.MAX_VALUE));
    return server.peek();
  }

  static byte[] streamToClient() {
    Rig rig =
        new Rig(
            server ->
                server.quantise(Game.Pos.class, 0.01, "x").quantise(Game.Kinds.class, 1, "d"));
    Pipe link = rig.open();
    new Player(link);
    long first =
        rig.world.spawn(
            Game.at(1), Game.Boss.class, new Game.Health(3), new Game.Label("né", null));
    long second =
        rig.world.spawn(
            Game.at(2),
            new Game.Target(first),
            new Game.Kinds(
                true, (byte) -1, 'c', 300, -5, 1, 2, new Game.Span((short) 9, Game.Gait.RUN)));
    long third = rig.world.spawn(Game.at(4), new Game.Team(2), ChildOf.parent(second));
    rig.step();
    rig.remote(0).setViewer(second);
    rig.world.tick(0.1f);
    rig.server.signal(first, new Game.Hit(2, third));
    rig.world.remove(first, Game.Health.class);
    rig.world.add(second, Game.Picked.class);
    Game.Wares wares = new Game.Wares();
    wares.items.add(new Game.Item("axe", Game.Gait.WALK, List.of(1.5)));
    wares.grid = new byte[][] {{1, 2}, null};
    wares.prices = new TreeMap<>(Map.of("a", 1, "b", 2));
    wares.stamps = Set.of(new Game.Stamp(1, 0));
    rig.world.add(second, wares);
    rig.world.add(second, new Game.Squad(new long[] {first, second}));
    rig.step();
    rig.world.tick(0.1f);
    rig.world.set(third, Game.at(5));
    rig.world.setParent(third, first, OnParentGone.DETACH);
    rig.step();
    rig.server.signal(Entities.NONE, new Game.Say("bye", List.of(1.0)));
    rig.world.destroy(first);
    rig.world.set(second, Game.at(3));
    rig.step();
    return link.peek();
  }
}
