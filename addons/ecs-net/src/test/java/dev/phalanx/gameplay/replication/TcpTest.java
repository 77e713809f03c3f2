package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.gameplay.replication.tcp.Tcp;
import dev.phalanx.gameplay.replication.tcp.TcpListener;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class TcpTest {
  private final Rig rig = new Rig(server -> server.bytesPerUpdate(1 << 16));
  private final TcpListener listener = Tcp.listen(rig.server, 0);
  private final int port = listener.address().getPort();

  TcpTest() throws IOException {}

  @AfterEach
  void close() {
    rig.players.forEach(player -> player.client.close());
    rig.server.close();
    listener.close();
  }

  @Test
  void clientsConvergeAlsoAfterACutAndARejoin() throws IOException {
    List<Long> entities = crowd(200);
    Player steady = connect();
    Link cut = Tcp.connect(port);
    Player dropped = rig.add(new Player(cut));
    converge(entities, steady, dropped);
    assertThat(listener.address().getAddress().isLoopbackAddress()).isTrue();
    assertThat(rig.server.clients().get(0).remoteAddress()).isInstanceOf(InetSocketAddress.class);

    cut.close();
    until(() -> rig.server.clients().size() == 1 && dropped.world.count() == 0);
    rig.world.destroy(entities.remove(0));
    rig.world.add(entities.get(0), new Game.Target(entities.get(1)));

    converge(entities, steady, connect());
    steady.client.send(new byte[5]);
    until(() -> rig.events.contains("received 5"));
  }

  @Test
  void reasonsReachTheClient() throws IOException {
    Player stranger = rig.add(new Player(Tcp.connect(port), List.of(Game.Pos.class), ""));
    Player banned = rig.add(new Player(Tcp.connect(port), Game.REPLICATED, "banned"));
    Player member = connect();
    until(
        () ->
            !stranger.events.isEmpty() && !banned.events.isEmpty() && member.client.isConnected());

    rig.server.close();
    listener.close();
    while (member.client.isConnected()) {
      member.client.update();
    }

    assertThat(stranger.client.disconnectReason()).contains("Boss is tag on the server and absent");
    assertThat(banned.client.disconnectReason()).isEqualTo("Banned until noon.");
    assertThat(member.client.disconnectReason()).isEqualTo("The server closed.");
  }

  @RepeatedTest(5)
  void theGoodbyeSurvivesUnreadBytesAndTheListenersClose() throws Exception {
    try (Socket raw = new Socket(listener.address().getAddress(), port)) {
      raw.getOutputStream().write(hello());
      until(() -> rig.server.clients().size() == 1);
      // More than a link reads ahead, so that some is left with the system.
      raw.getOutputStream().write(new byte[300 * 1024]);

      rig.server.close();
      Thread closer = new Thread(listener::close);
      closer.start();
      Pipe replay = new Pipe();
      replay.write(ByteBuffer.wrap(raw.getInputStream().readAllBytes()));
      raw.shutdownOutput();
      closer.join();

      Player reader = new Player(replay.other);
      reader.client.update();
      assertThat(reader.client.disconnectReason()).isEqualTo("The server closed.");
    }
  }

  @Test
  void theGoodbyeWaitsForAClientThatIsBusySending() throws IOException {
    Player player = connect();
    until(player.client::isConnected);
    for (int i = 0; i < 1000; i++) {
      player.client.send(new byte[1024]);
    }

    rig.server.close();
    listener.close();
    while (player.client.isConnected()) {
      player.client.update();
    }

    assertThat(player.client.disconnectReason()).isEqualTo("The server closed.");
  }

  @Test
  void garbageDropsItsSenderAlone() throws IOException {
    Player player = connect();
    try (Socket raw = new Socket(listener.address().getAddress(), port)) {
      raw.getOutputStream().write(hello());
      raw.getOutputStream().write("no frame at all".getBytes(UTF_8));
      until(
          () ->
              rig.events.stream()
                  .anyMatch(event -> event.startsWith("left: A frame is malformed")));

      assertThat(new String(raw.getInputStream().readAllBytes(), UTF_8)).contains("malformed");
    }
    converge(crowd(3), player);
  }

  @Test
  void aClientThatStopsReadingIsSkippedAndCatchesUp() throws IOException {
    List<Long> entities = crowd(50);
    Player slow = connect();
    converge(entities, slow);
    Link toSlow = rig.server.clients().get(0).connection.link;
    rig.players.clear();
    Player quick = connect();

    int step = 0;
    for (int stalled = 0; stalled < 50; step++) {
      assertWithMessage("steps of 50 kB that the buffers took").that(step).isLessThan(1000);
      Game.Label label = new Game.Label(step + "x".repeat(1000), null);
      entities.forEach(entity -> rig.world.add(entity, label));
      converge(entities, quick);
      stalled = toSlow.isWritable() ? 0 : stalled + 1;
    }

    slow.news();
    converge(entities, rig.add(slow));
    assertThat(slow.news().size()).isAtMost((step - 48) * entities.size());
  }

  @Test
  void aTakenPortIsNamed() {
    assertThat(assertThrows(IOException.class, () -> Tcp.listen(rig.server, port)))
        .hasMessageThat()
        .containsMatch("Could not listen on .*:" + port);
  }

  private static byte[] hello() {
    Pipe server = new Pipe();
    new Player(server.other);
    return server.peek();
  }

  private Player connect() throws IOException {
    return rig.add(new Player(Tcp.connect(port)));
  }

  private List<Long> crowd(int count) {
    List<Long> entities = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      entities.add(rig.world.spawn(Game.at(i % 10), new Game.Serial(100 + i)));
    }
    return entities;
  }

  private void converge(List<Long> entities, Player... players) {
    Map<Integer, List<Object>> expected = Player.describe(rig.world, entities);
    until(() -> Stream.of(players).allMatch(player -> player.state().equals(expected)));
  }

  private void until(BooleanSupplier isDone) {
    while (!isDone.getAsBoolean()) {
      assertWithMessage("timed out").that(Thread.currentThread().isInterrupted()).isFalse();
      rig.step();
      LockSupport.parkNanos(1_000_000);
    }
  }
}
