package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** A link that throws an unchecked exception ends its own connection, and is reported once. */
class BrokenLinkTest {
  private final Rig rig = new Rig();
  private final Player broken = rig.join();
  private final Player sound = rig.join();
  private final Pipe toBroken = rig.serverEnds.get(0);

  @Test
  void whenTheServerWrites() {
    rig.step();
    toBroken.onWrite = BrokenLinkTest::fail;

    assertThatOnlyTheBrokenOneIsLost();
  }

  @Test
  void whenTheServerReadsAMessage() {
    rig.step();
    toBroken.onRead = BrokenLinkTest::fail;

    assertThatOnlyTheBrokenOneIsLost();
  }

  @Test
  void whenTheServerReadsAHello() {
    toBroken.onRead = BrokenLinkTest::fail;

    assertThatOnlyTheBrokenOneIsLost();
  }

  @Test
  void whenTheServerCloses() {
    rig.step();
    toBroken.onWrite = BrokenLinkTest::fail;

    assertThrows(ArithmeticException.class, rig.server::close);
    sound.client.update();

    assertThat(sound.client.disconnectReason()).isEqualTo("The server closed.");
    assertThat(rig.events.stream().filter(event -> event.startsWith("left")).count()).isEqualTo(2);
  }

  @Test
  void whenTheClientReads() {
    rig.world.spawn(Game.at(1));
    rig.step();
    toBroken.other.onRead = BrokenLinkTest::fail;

    assertThrows(ArithmeticException.class, broken.client::update);

    assertThat(broken.news()).containsExactly("add", "remove", "disconnect").inOrder();
    assertThat(broken.client.disconnectReason()).contains("ArithmeticException");
  }

  @Test
  void whenTheClientWrites() {
    rig.step();
    toBroken.other.onWrite = BrokenLinkTest::fail;

    assertThrows(ArithmeticException.class, () -> broken.client.send(new byte[1]));

    assertThat(broken.client.disconnectReason()).contains("ArithmeticException");
    assertThat(toBroken.other.isClosed).isTrue();
  }

  private static void fail() {
    throw new ArithmeticException();
  }

  private void assertThatOnlyTheBrokenOneIsLost() {
    rig.world.spawn(Game.at(1));

    assertThrows(ArithmeticException.class, rig.server::update);
    rig.players.forEach(player -> player.client.update());

    assertThat(broken.news()).containsExactly("disconnect");
    assertThat(sound.news()).containsExactly("add");
    rig.step();
    assertThat(rig.server.clients()).hasSize(1);
  }
}
