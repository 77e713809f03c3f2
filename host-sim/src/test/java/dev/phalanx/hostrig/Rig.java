package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.host.HostLoop;
import dev.phalanx.host.Hosts;
import dev.phalanx.host.config.Behaviour;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.HostBuilder;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.entity.SpawnedView;
import dev.phalanx.host.space.Transform;
import dev.phalanx.host.space.TransformView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A small game with one asset of each sort. Its step is a quarter of a second, exact in binary. */
final class Rig implements AutoCloseable {
  static final float STEP = 0.25f;
  static final List<String> ASSETS =
      List.of("flash", "spark", "banner", "horn", "arrow", "coin", "rider");

  @Schema(include = Hosts.class)
  interface Game {}

  @Fragment
  record Charge(int left) {}

  @Query
  interface InPlay {
    SpawnedView spawned();

    SpawnedAsset asset();

    TransformView transform();
  }

  /** How a host comes into the world. */
  enum Way {
    PLAYED,
    SPAWNED
  }

  final RecordingBackend backend = new RecordingBackend();
  final StageLog log = new StageLog();
  final HostCatalog catalog =
      new HostCatalog(1)
          .effect("flash")
          .batchedEffect("spark")
          .actor("banner")
          .sound("horn")
          .projectile("arrow", Template.builder().with(new Charge(3)).build())
          .loot("coin", Template.builder().build())
          .agent("rider", Template.builder().with(new Behaviour(BehaviourState.APPEARING)).build());
  final HostLoop loop;
  private @Nullable World world;

  Rig() {
    this(1, 4);
  }

  Rig(float step) {
    loop = new HostLoop(backend, step);
  }

  Rig(int subTicks, int maxCatchUp) {
    loop = new HostLoop(backend, STEP, subTicks, maxCatchUp);
  }

  /** Builds the world, which fixes the catalog. */
  World start(Mode mode) {
    world =
        log.addTo(Rig_GameSchema.builder())
            .threads(1)
            .mode(mode)
            .subsystem(HostCatalog.class, catalog)
            .subsystem(HostLoop.class, loop)
            .build();
    return world;
  }

  World world() {
    return world == null ? start(Mode.STANDALONE) : world;
  }

  HostBuilder host(String asset) {
    return catalog.host(asset);
  }

  Play define(HostBuilder host) {
    HostConfig config = host.build();
    return catalog.define(config.settings().asset(), config);
  }

  void play(long on, Play play) {
    world().signals(Play.class).send(on, play);
  }

  void steps(int count) {
    world();
    for (int step = 0; step < count; step++) {
      loop.step();
    }
  }

  /** Returns the entities of an asset that are not idle. */
  List<Long> entities(String asset) {
    List<Long> found = new ArrayList<>();
    Rig_InPlayQuery.of(world())
        .forEach(
            row -> {
              if (row.asset().asset().equals(asset)) {
                found.add(row.entity());
              }
            });
    return found;
  }

  /** Returns where an asset's things are, be they in the backend or in the world. */
  List<Transform> things(String asset) {
    return Stream.concat(
            backend.placesOf(asset),
            entities(asset).stream().map(entity -> world().get(entity, Transform.class)))
        .toList();
  }

  /** Asserts that there is just one thing of an asset, and where. */
  void assertAt(String asset, Transform expected) {
    assertWithMessage(asset).that(things(asset)).hasSize(1);
    assertNear(things(asset).get(0), expected);
  }

  /** Runs steps, and returns a digit for each: how many things of the asset there were after it. */
  String timeline(String asset, int steps) {
    StringBuilder counts = new StringBuilder();
    for (int step = 0; step < steps; step++) {
      steps(1);
      counts.append(things(asset).size());
    }
    return counts.toString();
  }

  static void assertNear(Transform actual, Transform expected) {
    assertThat(floats(actual)).usingTolerance(1e-4).containsExactly(floats(expected)).inOrder();
  }

  private static float[] floats(Transform t) {
    return new float[] {
      t.x(), t.y(), t.z(), t.qx(), t.qy(), t.qz(), t.qw(), t.scaleX(), t.scaleY(), t.scaleZ()
    };
  }

  /** Closes the world, and asserts that every spawn has had its despawn. */
  @Override
  public void close() {
    world().close();
    assertThat(backend.live).isEmpty();
  }
}
