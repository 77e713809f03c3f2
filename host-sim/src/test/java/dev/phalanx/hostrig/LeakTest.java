package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.host.space.Transform.at;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.host.Host;
import dev.phalanx.host.Internals;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.config.SpawnGate;
import dev.phalanx.host.entity.Spawned;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A config leaves nothing behind once its hosts are gone. */
class LeakTest {
  private static final SpawnGate EVEN = new SpawnGate(0, 0.5f, 0, 0.5f);

  private final Rig rig = new Rig();

  @AfterEach
  void close() {
    rig.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"flash", "spark", "banner", "horn", "arrow", "coin", "rider"})
  void theSaveDoesNotGrowWithTheConfigsThatWereUsed(String asset) throws IOException {
    useConfigs(asset, 0, 100);
    int size = saveSize();
    useConfigs(asset, 100, 600);

    // The list of free handles may be a little longer.
    assertThat(saveSize()).isAtMost(size + 200);
  }

  @Test
  void aPoolIsForgottenWhenTheGameDestroysWhatIsInIt() {
    rig.play(Entities.NONE, rig.define(rig.host("coin").lifeSpan(0)));
    World world = rig.world();
    rig.steps(1);
    long coin = rig.entities("coin").get(0);
    rig.steps(1);
    assertThat(Internals.pools(world)).isEqualTo(2);
    world.destroy(world.get(coin, Spawned.class).host());
    world.destroy(coin);

    assertThat(Internals.pools(world)).isEqualTo(0);
  }

  @Test
  void aPoolIsForgottenWhenAllOfItIsInUseOrHasRunOutItsTime() {
    Play coin = rig.define(rig.host("coin").lifeSpan(0));
    rig.play(Entities.NONE, coin);
    rig.steps(2);
    rig.play(Entities.NONE, coin);
    rig.steps(1);
    assertThat(Internals.pools(rig.world())).isEqualTo(0);
    rig.steps(1);
    assertThat(Internals.pools(rig.world())).isEqualTo(2);
    rig.steps(4);
    assertThat(Internals.pools(rig.world())).isEqualTo(0);
  }

  private void useConfigs(String asset, int from, int to) {
    for (int i = from; i < to; i++) {
      rig.world()
          .spawn(
              Host.at(
                  at(0, 0, 0),
                  rig.host(asset).relative(at(i, 0, 0)).gate(null, EVEN).lifeSpan(0).build()));
      rig.steps(1);
    }
    rig.steps(40);
    assertThat(rig.world().count()).isEqualTo(0);
  }

  private int saveSize() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    rig.world().snapshot().writeTo(bytes);
    return bytes.size();
  }
}
