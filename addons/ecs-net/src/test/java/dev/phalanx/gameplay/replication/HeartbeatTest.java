package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.replication.Game.at;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class HeartbeatTest {
  private final Rig rig = new Rig(server -> server.timeout(Duration.ofSeconds(1)).maxClients(1));
  private final Player player = rig.join(client -> client.timeout(Duration.ofSeconds(2)));

  @Test
  void anIdleConnectionLastsOnFewBytes() {
    pass(60_000, rig::step);

    assertThat(player.client.isConnected()).isTrue();
    assertThat(rig.serverEnds.get(0).written).isLessThan(60 * 2 * 10);
  }

  @Test
  void aSilentClientLosesItsSlot() {
    rig.step();
    pass(1000, rig.server::update);
    assertThat(rig.server.clients()).hasSize(1);

    pass(10, rig.server::update);
    Player next = rig.join();
    rig.step();

    assertThat(player.client.disconnectReason()).isEqualTo("The client was silent for 1000 ms.");
    assertThat(next.client.isConnected()).isTrue();
  }

  @Test
  void aClientNoticesASilentServer() {
    rig.step();
    pass(2000, player.client::update);
    assertThat(player.client.isConnected()).isTrue();

    pass(10, player.client::update);

    assertThat(player.client.disconnectReason()).isEqualTo("The server was silent for 2000 ms.");
  }

  @Test
  void aPauseOfOnesOwnDropsNobodyEvenIfTheirBytesComeAMomentLater() {
    rig.step();
    rig.nanos += Duration.ofHours(1).toNanos();
    Pipe end = rig.serverEnds.get(0);
    end.bytesPerRead = 0;
    end.other.bytesPerRead = 0;
    pass(100, rig::step);

    end.bytesPerRead = 100;
    end.other.bytesPerRead = 100;
    pass(5000, rig::step);

    assertThat(player.client.isConnected()).isTrue();
  }

  @Test
  void aFrameThatTakesLongerThanTheTimeoutIsNoSilence() {
    rig.step();
    rig.world.spawn(at(1), new Game.Label("x".repeat(1000), null));
    rig.serverEnds.get(0).other.onRead = () -> rig.serverEnds.get(0).other.bytesPerRead ^= 1;
    rig.serverEnds.get(0).other.bytesPerRead = 0;

    pass(11_000, rig::step);

    assertThat(player.news()).containsExactly("add");
  }

  @Test
  void stallsAndMissingHellosTimeOut() {
    rig.step();
    rig.serverEnds.get(0).isWritable = false;
    Pipe silent = rig.open();

    pass(1100, rig::step);

    assertThat(rig.events).contains("left: The client did not keep up for 1000 ms.");
    assertThat(silent.other.isClosed).isTrue();
  }

  @Test
  void anUnansweredHelloTimesOut() {
    pass(2010, player.client::update);

    assertThat(player.client.disconnectReason()).contains("did not answer within 2000 ms");
  }

  private void pass(int millis, Runnable update) {
    for (int i = 0; i < millis; i += 10) {
      rig.nanos += Duration.ofMillis(10).toNanos();
      update.run();
    }
  }
}
