package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.replication.Game.at;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Snapshot;
import dev.phalanx.gameplay.replication.Game.Serial;
import dev.phalanx.gameplay.replication.Game.Vault;
import org.junit.jupiter.api.Test;

class OwnersTest {
  private final Rig rig = new Rig(server -> server.ownerOnly(Vault.class));
  private final Player first = rig.join();
  private final Player second = rig.join();
  private final long chest = rig.world.spawn(at(1), new Serial(1), new Vault(5));

  @Test
  void nobodyOwnsAnEntityAtFirstNotEvenWhoLooksFromIt() {
    rig.step();
    rig.remote(0).setViewer(chest);
    rig.step();

    assertThat(gold(first)).isNull();
  }

  @Test
  void theFragmentFollowsTheOwnerAndOthersGetNoByteOfIt() {
    rig.step();
    rig.server.setOwner(chest, rig.remote(0));
    rig.step();
    assertThat(gold(first)).isEqualTo(5);
    assertThat(gold(second)).isNull();

    rig.server.setOwner(chest, rig.remote(1));
    rig.world.set(chest, new Vault(6));
    rig.step();
    assertThat(gold(first)).isNull();
    assertThat(gold(second)).isEqualTo(6);

    rig.world.set(chest, new Vault(7));
    assertThat(rig.step()).isEqualTo(0);
    rig.server.setOwner(chest, null);
    rig.step();
    assertThat(gold(second)).isNull();
  }

  @Test
  void aNewcomerInheritsNothingFromAnOwnerThatLeft() {
    rig.step();
    rig.server.setOwner(chest, rig.remote(0));
    first.client.close();
    Player third = rig.join();

    rig.step(2);

    assertThat(gold(third)).isNull();
  }

  @Test
  void aHandleThatARestoreGivesOutAgainHasNoOwner() {
    rig.step();
    Snapshot saved = rig.world.snapshot();
    long owned = rig.world.spawn(at(1));
    rig.server.setOwner(owned, rig.remote(0));

    rig.world.restore(saved);
    assertThat(rig.world.spawn(at(1), new Vault(9))).isEqualTo(owned);
    rig.step();

    assertThat(first.world.count(Vault.class)).isEqualTo(0);
  }

  @Test
  void refusesADeadEntityAndAForeignClient() {
    rig.step();
    Rig other = new Rig();
    rig.world.destroy(chest);

    assertThrows(IllegalArgumentException.class, () -> rig.server.setOwner(chest, rig.remote(0)));
    assertThrows(
        IllegalArgumentException.class, () -> other.server.setOwner(other.viewer, rig.remote(0)));
  }

  private static Integer gold(Player player) {
    long replica = player.replica(1);
    return player.world.has(replica, Vault.class)
        ? player.world.get(replica, Vault.class).gold()
        : null;
  }
}
