package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.replication.Game.at;

import dev.phalanx.Disabled;
import dev.phalanx.gameplay.replication.Game.Global;
import dev.phalanx.gameplay.replication.Game.Serial;
import java.util.List;
import org.junit.jupiter.api.Test;

class DisabledTest {
  @Test
  void aDisabledEntityLeavesEveryBubbleUntilItIsEnabled() {
    Rig rig = new Rig();
    Player player = rig.join();
    List<Long> both = List.of(rig.world.spawn(at(1)), rig.world.spawn(Global.class));
    rig.step();
    player.news();

    both.forEach(entity -> rig.world.add(entity, Disabled.class));
    rig.step(2);
    assertThat(player.news()).containsExactly("remove", "remove");
    both.forEach(entity -> rig.world.remove(entity, Disabled.class));
    rig.step();
    assertThat(player.news()).containsExactly("add", "add");
  }

  @Test
  void aReplicatedTagDisablesTheReplicaInstead() {
    Rig rig = new Rig(List.of(Serial.class, Disabled.class), server -> server);
    Player player = rig.join();
    long near = rig.world.spawn(at(1), new Serial(1), Disabled.class);
    rig.world.spawn(Global.class, new Serial(2), Disabled.class);
    rig.step();
    assertThat(player.news()).containsExactly("add", "add");
    assertThat(player.world.count(Serial.class)).isEqualTo(0);

    rig.world.remove(near, Disabled.class);
    rig.step();
    assertThat(player.news()).containsExactly("modify [Disabled]");
    assertThat(player.world.count(Serial.class)).isEqualTo(1);
  }
}
