package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.replication.Game.at;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.gameplay.replication.Game.Cloaked;
import dev.phalanx.gameplay.replication.Game.Health;
import dev.phalanx.gameplay.replication.Game.Hit;
import dev.phalanx.gameplay.replication.Game.Move;
import dev.phalanx.gameplay.replication.Game.Say;
import dev.phalanx.gameplay.replication.Game.Serial;
import dev.phalanx.net.wire.FrameWriter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SignalsTest {
  private final List<Object> received = new ArrayList<>();
  private final Rig rig =
      new Rig(
          server ->
              server
                  .bytesPerUpdate(64)
                  .onSignal(Hit.class, (client, hit) -> received.addAll(List.of(client, hit)))
                  .onSignal(Say.class, (client, say) -> received.add(say.text().length())));
  private final Player near = rig.join();
  private final Player blind = rig.join();
  private final List<List<Object>> nearHits = listen(near);
  private final List<List<Object>> blindHits = listen(blind);
  private final long troll = rig.world.spawn(at(50), new Serial(1), new Health(10));

  SignalsTest() {
    step();
    rig.remote(1).setViewer(Entities.NONE);
    step();
  }

  @Test
  void thoseWhoSeeAnEntityGetItsSignalAfterTheStateThatItConcerns() {
    rig.world.subscribe(Hit.class, rig.server::signal);
    for (int i = 0; i < 20; i++) {
      rig.world.spawn(at(1));
    }
    long archer = rig.world.spawn(at(90), new Serial(2));
    rig.world.set(troll, new Health(7));
    rig.world.signals(Hit.class).send(troll, new Hit(3, archer));
    rig.world.tick(1);

    step();

    assertThat(near.diary()).containsExactly("hit for 3 at 7");
    assertThat(near.replica(2)).isNotEqualTo(Entities.NONE);
    assertThat(nearHits).containsExactly(List.of(near.replica(1), new Hit(3, near.replica(2))));
    assertThat(blindHits).isEmpty();
  }

  @Test
  void oneClientOrAllCanBeSentABroadcast() {
    rig.remote(1).signal(Entities.NONE, new Hit(1, troll));
    rig.server.signal(Entities.NONE, new Hit(2, Entities.NONE));

    step();

    assertThat(blindHits)
        .containsExactly(List.of(0L, new Hit(1, 0)), List.of(0L, new Hit(2, 0)))
        .inOrder();
    assertThat(nearHits).containsExactly(List.of(0L, new Hit(2, 0)));
  }

  @Test
  void theLastSignalsOfADyingEntityArriveInOrder() {
    long replica = near.replica(1);
    List<List<Object>> expected = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      rig.server.signal(troll, new Hit(i, 0));
      expected.add(List.of(replica, new Hit(i, 0)));
    }
    rig.world.destroy(troll);

    for (int i = 0; i < 10; i++) {
      assertThat(step()).isAtMost(64);
    }

    assertThat(nearHits).isEqualTo(expected);
    assertThat(near.world.count()).isEqualTo(0);
  }

  @Test
  void anEntityThatHidesOrHasLeftGivesNothingAway() {
    long other = rig.world.spawn(at(1));
    step();
    rig.serverEnds.get(0).isWritable = false;
    rig.world.set(other, at(500));
    step();

    rig.world.add(troll, Cloaked.class);
    rig.server.signal(troll, new Hit(1, 0));
    rig.server.signal(other, new Hit(2, 0));
    rig.serverEnds.get(0).isWritable = true;
    step();

    assertThat(nearHits).isEmpty();
  }

  @Test
  void aFloodIsBoundedAndLeavesRoomForTheState() {
    for (int i = 0; i < 20_000; i++) {
      rig.server.signal(troll, new Hit(i, 0));
    }
    rig.world.spawn(at(1), new Serial(2));

    step();

    int dropped = (int) rig.remote(0).droppedSignals();
    assertThat(dropped).isAtLeast(20_000 - (1 << 18) / 16);
    assertThat(nearHits.get(0).get(1)).isEqualTo(new Hit(dropped, 0));
    assertThat(near.replica(2)).isNotEqualTo(Entities.NONE);
  }

  @Test
  void aClientsSignalHasItsSenderAndNamesOnlyWhatItSees() {
    long id = near.client.networkId(near.replica(1));
    near.client.signal(new Hit(4, near.replica(1)));
    forge(1, new FrameWriter().begin(Protocol.CLIENT_SIGNAL).varint(0).varint(id).signed(5));

    step();

    assertThat(received)
        .containsExactly(rig.remote(0), new Hit(4, troll), rig.remote(1), new Hit(5, Entities.NONE))
        .inOrder();
  }

  @Test
  void aTypeWithoutAHandlerDropsItsSenderAlone() {
    blind.client.signal(new Move(1));

    step();

    assertThat(blind.client.disconnectReason())
        .contains("takes no " + Move.class.getCanonicalName());
    assertThat(near.client.isConnected()).isTrue();
  }

  @Test
  void aNumberThatIsNotFiniteNeverReachesTheHandler() {
    FrameWriter say = new FrameWriter().begin(Protocol.CLIENT_SIGNAL).varint(2);
    forge(1, say.varint(2).varint(1).int64(Double.doubleToLongBits(Double.NaN)).string(""));

    step();

    assertThat(blind.client.disconnectReason()).contains("NaN");
    assertThat(received).isEmpty();
  }

  @Test
  void aBadSignalIsRefusedWhereItIsSent() {
    refused(() -> near.client.signal(new Move(Float.NEGATIVE_INFINITY)), "by is -Infinity");
    refused(() -> near.client.signal(new Say("é".repeat(600), null)), "to 1024");
    refused(() -> near.client.signal(new Game.Unlisted()), "Unlisted is not a replicated signal");
    refused(() -> rig.server.signal(troll, new Say("x".repeat(1025), null)), "Say.text");

    step();

    assertThat(near.client.isConnected()).isTrue();
  }

  private void forge(int client, FrameWriter frame) {
    rig.serverEnds.get(client).other.write(frame.end());
  }

  private int step() {
    int bytes = rig.step();
    rig.players.forEach(player -> player.world.tick(1));
    return bytes;
  }

  private static List<List<Object>> listen(Player player) {
    List<List<Object>> hits = new ArrayList<>();
    player.world.subscribe(Hit.class, (entity, hit) -> hits.add(List.of(entity, hit)));
    return hits;
  }

  private static void refused(Runnable call, String message) {
    assertThat(assertThrows(IllegalArgumentException.class, call::run))
        .hasMessageThat()
        .contains(message);
  }
}
