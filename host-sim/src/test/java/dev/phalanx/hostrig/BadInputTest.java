package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.host.space.Transform.at;
import static java.lang.Float.NaN;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.World;
import dev.phalanx.host.Host;
import dev.phalanx.host.HostLoop;
import dev.phalanx.host.config.ActorConfig;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostSettings;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.config.ProjectileConfig;
import dev.phalanx.host.config.SpawnGate;
import dev.phalanx.host.space.Interpolation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class BadInputTest {
  private final Rig rig = new Rig();

  @Test
  void aBadConfigIsRefusedWhereItIsMade() {
    refuses("Unknown asset \"flesh\"", () -> rig.host("flesh"));
    refuses("\"horn\" has the quantity -1", rig.host("horn").quantity(-1)::build);
    refuses("quantity 65537", rig.host("horn").quantity(65_537)::build);
    refuses("delay NaN", rig.host("horn").delay(NaN)::build);
    refuses("delay -1", rig.host("horn").delay(-1)::build);
    refuses("life span NaN", rig.host("horn").lifeSpan(NaN)::build);
    refuses("finite location", rig.host("horn").relative(at(0, NaN, 0))::build);
    refuses("quaternion", rig.host("horn").relative(at(0, 0, 0).facing(NaN))::build);
    refuses("Leave interpolated() out", rig.host("arrow").interpolated()::build);
    refuses("the lower one first", () -> new SpawnGate(5, 1, 4, 1));
    refuses("from 0 to 1", () -> new SpawnGate(0, NaN, 4, 1));
    refuses("rate -1", () -> new Interpolation(-1, 1));
  }

  @Test
  void badAnchorsAndNamesAreRefused() {
    Play horn = rig.define(rig.host("horn"));
    refuses("The anchor", () -> horn.at(at(NaN, 0, 0)));
    refuses("The anchor", () -> Host.at(at(NaN, 0, 0), rig.host("horn").build()));
    refuses("already", () -> rig.define(rig.host("horn")));
    refuses("already", () -> rig.catalog.actor("horn"));
    refuses("which has [horn]", () -> rig.catalog.play("harp"));
    refuses(
        "declared as SOUND",
        () -> rig.catalog.define("odd", new ActorConfig(rig.host("horn").build().settings())));
    refuses("idle time", () -> new HostCatalog(NaN));
  }

  @Test
  void aHandMadeConfigKeepsTheRulesOfItsAsset() {
    HostSettings flash = rig.host("flash").build().settings();
    refuses(
        "declared as FX, but its config is for batched FX",
        () -> rig.catalog.define("odd", new FxConfig(flash, true)));
    HostSettings eased =
        new HostCatalog(1).actor("arrow").host("arrow").interpolated().build().settings();
    refuses(
        "Leave interpolated() out", () -> rig.catalog.define("odd", new ProjectileConfig(eased)));
  }

  @Test
  void aConfigFromAnotherCatalogIsRefusedAsItsHostEntersTheWorldAndNeverSpawns() {
    HostConfig foreign = new HostCatalog(1).sound("harp").host("harp").build();
    World world = rig.world();
    long horn = world.spawn(Host.at(at(0, 0, 0), rig.host("horn").build()));
    refuses("Unknown asset \"harp\"", () -> world.spawn(Host.at(at(0, 0, 0), foreign)));
    refuses("Unknown asset \"harp\"", () -> world.spawn(Host.under(horn, foreign)));
    assertThat(rig.timeline("harp", 2)).isEqualTo("00");
    assertThat(world.count()).isEqualTo(1);
  }

  @Test
  void aLoopRefusesBadTimesAndUseWithoutAWorld() {
    refuses("step of 0.0", () -> new HostLoop(rig.backend, 0));
    refuses("6 sub-ticks", () -> new HostLoop(rig.backend, 1, 6, 1));
    refuses("catch-up of 0", () -> new HostLoop(rig.backend, 1, 1, 0));
    refuses("delta is NaN", () -> rig.loop.frame(NaN));
    refuses("has no world", new HostLoop(rig.backend, 1)::step);
    rig.close();
    refuses("too late", () -> rig.catalog.sound("harp"));
  }

  private static void refuses(String message, Executable call) {
    assertThat(assertThrows(RuntimeException.class, call)).hasMessageThat().contains(message);
  }
}
