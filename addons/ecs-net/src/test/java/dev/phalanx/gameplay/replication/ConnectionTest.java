package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.gameplay.replication.Game.Pos;
import dev.phalanx.net.wire.FrameWriter;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectionTest {
  private final Rig rig = new Rig();

  @Test
  void otherTypesAreRefusedWithTheDifference() {
    Map<String, String> other = new Layout(rig.world.inspect(), Game.REPLICATED).description;
    String game = Game.class.getName();
    other.remove(game + ".Boss");
    other.put(game + ".Kinds.span.gait", "enum [RUN, WALK]");
    other.put(game + ".Pos.z", "float");

    assertThat(answerTo(new Hello(new byte[0], 0).write(other)))
        .isEqualTo(
            ("The replicated types differ: G.Boss is tag on the server and absent on the client; "
                    + "G.Kinds.span.gait is enum [WALK, RUN] on the server and enum [RUN, WALK] on the client; "
                    + "G.Pos.z is absent on the server and float on the client.")
                .replace("G.", game + "."));
    assertThat(rig.events).isEmpty();
  }

  @Test
  void theOrderOfTheTypesDoesNotMatter() {
    List<Class<?>> reversed = new ArrayList<>(Game.REPLICATED);
    Collections.reverse(reversed);
    Player player = rig.add(new Player(rig.open(), reversed, ""));

    rig.step();

    assertThat(player.client.isConnected()).isTrue();
  }

  @Test
  void aBadHelloIsRefusedAtOnce() {
    assertThat(
            answerTo(new FrameWriter().begin(Protocol.HELLO).int32(Protocol.MAGIC).varint(1).end()))
        .contains("version 1");
    assertThat(answerTo(new FrameWriter().begin(Protocol.HELLO).int32(7).end()))
        .contains("not the hello");
    assertThat(answerTo(ByteBuffer.allocate(4).putInt(0, 65_537))).contains("length is 65537");
  }

  @ParameterizedTest
  @CsvSource({"wrong, The server refused this client.", "banned, Banned until noon."})
  void theHookRefuses(String token, String reason) {
    rig.world.spawn(Game.Global.class);
    Player player = rig.add(new Player(rig.open(), Game.REPLICATED, token));

    rig.step();

    assertThat(player.client.disconnectReason()).isEqualTo(reason);
    assertThat(player.news()).containsExactly("disconnect");
    assertThat(rig.events).isEmpty();
  }

  @Test
  void aFullServerRefusesUntilOneLeaves() {
    Rig small = new Rig(server -> server.maxClients(1));
    Player first = small.join();
    Player second = small.join();
    small.step();
    assertThat(second.client.disconnectReason()).contains("full");

    first.client.close();
    Player third = small.join();
    small.step();

    assertThat(third.client.isConnected()).isTrue();
  }

  @Test
  void idleLinksCannotKeepAClientOut() {
    List<Pipe> idle = Stream.generate(rig::open).limit(300).toList();
    Player player = rig.join();

    rig.step();

    assertThat(player.client.isConnected()).isTrue();
    assertThat(idle.stream().filter(pipe -> !pipe.other.isClosed).count()).isEqualTo(256);
  }

  @Test
  void aCrowdOfHellosIsSpreadOverUpdatesAndNoneIsLost() {
    Rig roomy = new Rig(server -> server.maxClients(600));
    Map<String, String> types = new Layout(roomy.world.inspect(), Game.REPLICATED).description;
    ByteBuffer hello = new Hello(new byte[1024], 0).write(types);
    for (int i = 0; i < 600; i++) {
      roomy.open().write(hello.duplicate());
    }

    roomy.step();
    assertThat(roomy.server.clients().size()).isAtMost(65_536 / (hello.remaining() - 4) + 1);
    roomy.step(40);
    assertThat(roomy.server.clients()).hasSize(600);
  }

  @Test
  void messagesAreBoundedInSizeAndPerUpdate() {
    Player player = rig.join();
    rig.step();
    rig.events.clear();
    for (int i = 0; i < 70; i++) {
      assertThat(player.client.send(new byte[1024])).isTrue();
    }

    rig.step();
    assertThat(rig.events).isEqualTo(Collections.nCopies(64, "received 1024"));
    rig.step();
    assertThat(rig.events).hasSize(70);
    refused(() -> player.client.send(new byte[1025]), "1025 bytes");
    rig.serverEnds.get(0).other.isWritable = false;
    assertThat(player.client.send(new byte[1])).isFalse();
  }

  @Test
  void aClientCanNameOnlyWhatIsInItsBubble() {
    Player player = rig.join();
    rig.join();
    long entity = rig.world.spawn(Game.at(1), new Game.Serial(1));
    rig.step();
    long id = player.client.networkId(player.replica(1));
    List<RemoteClient> clients = rig.server.clients();

    clients.get(1).setViewer(Entities.NONE);
    rig.step();

    assertThat(clients.get(0).entityOf(id)).isEqualTo(entity);
    assertThat(clients.get(1).entityOf(id)).isEqualTo(Entities.NONE);
  }

  @Test
  void aMessageThatTheGameChokesOnDropsItsSenderAlone() {
    ServerListener parser =
        new ServerListener() {
          @Override
          public void received(RemoteClient client, byte[] message) {
            client.setViewer(ByteBuffer.wrap(message).getLong());
          }
        };
    Rig strict = new Rig(server -> server.listener(parser));
    Player rude = strict.join();
    Player polite = strict.join();
    rude.client.send(new byte[3]);
    polite.client.send(new byte[8]);

    strict.step(2);

    assertThat(rude.client.disconnectReason()).contains("could not handle");
    assertThat(polite.client.isConnected()).isTrue();
  }

  @Test
  void closingTheServerRemovesEveryReplica() {
    Player player = rig.join();
    rig.world.spawn(Game.at(1));
    rig.step();

    rig.server.close();
    player.client.update();

    assertThat(player.news()).containsExactly("add", "remove", "disconnect").inOrder();
    assertThat(player.world.count()).isEqualTo(0);
    assertThat(rig.events).containsExactly("joined", "left: The server closed.").inOrder();
    assertThat(rig.open().other.isClosed).isTrue();
    assertThrows(IllegalStateException.class, rig.server::update);
  }

  @Test
  void badSettingsAreRefusedByName() {
    ReplicationServer.Builder builder = ReplicationServer.builder(rig.world, Game.REPLICATED);

    refused(
        () -> ReplicationServer.builder(rig.world, List.of(Game.Bag.class)), "Bag.items is a List");
    refused(
        () -> ReplicationClient.builder(rig.world, List.of(Game.Herd.class)),
        "Herd is one object for many");
    refused(() -> builder.position(Pos.class, "x", "z"), "It has [x, y, floor]");
    refused(() -> builder.position(Pos.class, "x", "x"), "[x, x]");
    refused(() -> builder.band(Double.NaN, 1), "NaN");
    refused(() -> builder.band(5, 0), "period is 0");
    refused(() -> builder.band(5, 1).band(5, 2), "greater than");
    refused(() -> builder.hysteresis(-1), "hysteresis");
    refused(() -> builder.bytesPerUpdate(31), "32 to");
    refused(() -> builder.timeout(Duration.ZERO), "timeout");
    refused(() -> builder.quantise(Pos.class, 0, "x"), "is 0.0");
    refused(() -> builder.quantise(Pos.class, 1, "floor"), "It has [x, y]");
    refused(() -> builder.ownerOnly(Game.Secret.class), "Secret, which is not a replicated");
    refused(() -> builder.onSignal(Game.Unlisted.class, (client, signal) -> {}), "Unlisted");
    refused(() -> rig.join(client -> client.interpolate(Pos.class)), "It has [x, y]");
    refused(() -> rig.join(client -> client.interpolationDelay(Duration.ofDays(1))), "5 seconds");
    refused(() -> rig.join(client -> client.predict(Game.Move.class, (e, m) -> {})), "no types");
    refused(() -> builder.hidden(String.class), "String");
    assertThat(assertThrows(IllegalStateException.class, builder::build))
        .hasMessageThat()
        .contains("no position");
    builder.hidden(Game.Cloaked.class).alwaysRelevant(Pos.class);
    assertThat(assertThrows(IllegalStateException.class, () -> builder.hidden(Pos.class)))
        .hasMessageThat()
        .contains("hidden was called twice");
    assertThat(assertThrows(IllegalStateException.class, () -> builder.alwaysRelevant(Pos.class)))
        .hasMessageThat()
        .contains("alwaysRelevant was called twice");
  }

  private String answerTo(ByteBuffer hello) {
    Pipe raw = rig.open();
    raw.write(hello);
    rig.step();
    assertThat(raw.other.isClosed).isTrue();
    Player reader = new Player(raw);
    reader.client.update();
    return reader.client.disconnectReason();
  }

  private static void refused(Executable call, String message) {
    assertThat(assertThrows(IllegalArgumentException.class, call))
        .hasMessageThat()
        .contains(message);
  }
}
