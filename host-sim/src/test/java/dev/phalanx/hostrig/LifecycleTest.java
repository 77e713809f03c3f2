package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.OnParentGone.DETACH;
import static dev.phalanx.host.space.Transform.at;

import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.host.Host;
import dev.phalanx.host.Internals;
import dev.phalanx.host.config.HostBuilder;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.config.SpawnGate;
import dev.phalanx.host.space.Interpolation;
import dev.phalanx.host.space.MeshTilt;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Transform;
import dev.phalanx.hostrig.Rig.Way;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules that hold for every kind and attachment, played or spawned. */
class LifecycleTest {
  enum Attachment {
    EXTERNAL_ENTITY,
    WORLD_ANCHOR,
    PARENT_HOST
  }

  private static final float HALF = (float) Math.sqrt(0.5);

  /** A quarter turn about z, which takes (x, y, z) to (-y, x, z). */
  private static final Transform BASE = new Transform(10, 20, 30, 0, 0, HALF, HALF, 2, 3, 4);

  /** A quarter turn about x. */
  private static final Transform RELATIVE = new Transform(1, 2, 3, HALF, 0, 0, HALF, 5, 1, 0.5f);

  /** The offset is scaled to (2, 6, 12) and turned to (-6, 2, 12). */
  private static final Transform COMPOSED =
      new Transform(4, 22, 42, 0.5f, 0.5f, 0.5f, 0.5f, 10, 3, 2);

  private final Rig rig = new Rig();
  private long carrier;
  private long parent;

  record Case(String asset, Attachment attachment, Way way) {}

  static Stream<Case> all() {
    return Rig.ASSETS.stream()
        .flatMap(
            asset ->
                Stream.of(Attachment.values())
                    .flatMap(
                        attachment ->
                            Stream.of(Way.values()).map(way -> new Case(asset, attachment, way))));
  }

  static Stream<Case> withParent() {
    return all().filter(one -> one.attachment() != Attachment.WORLD_ANCHOR);
  }

  @AfterEach
  void close() {
    rig.close();
  }

  @ParameterizedTest
  @MethodSource("all")
  void waitsSpawnsAtItsResolvedTransformAndExpires(Case one) {
    begin(one, rig.host(one.asset()).delay(0.5f).lifeSpan(0.6f));
    assertThat(rig.timeline(one.asset(), 3)).isEqualTo("001");
    rig.assertAt(one.asset(), COMPOSED);
    assertThat(rig.timeline(one.asset(), 4)).isEqualTo("1100");
  }

  @ParameterizedTest
  @MethodSource("all")
  void aLifeSpanOfZeroSpawnsOnce(Case one) {
    begin(one, rig.host(one.asset()).lifeSpan(0));
    assertThat(rig.timeline(one.asset(), 3)).isEqualTo("100");
  }

  @ParameterizedTest
  @MethodSource("withParent")
  void anAttachedHostFollowsUntilItsParentGoes(Case one) {
    begin(one, rig.host(one.asset()).attached(true));
    assertThat(rig.timeline(one.asset(), 6)).isEqualTo("111111");
    rig.world().set(carrier, at(100, 0, 0));
    rig.steps(1);
    rig.assertAt(one.asset(), new Transform(101, 2, 3, HALF, 0, 0, HALF, 5, 1, 0.5f));
    rig.world().destroy(parent);
    assertThat(rig.timeline(one.asset(), 2)).isEqualTo("00");
  }

  @ParameterizedTest
  @MethodSource("withParent")
  void anUnattachedHostLeavesItWhereItWasWhenTheDelayEnded(Case one) {
    begin(one, rig.host(one.asset()).attached(false).delay(0.25f));
    rig.world().set(carrier, at(-5, 0, 0));
    rig.steps(1);
    rig.world().set(carrier, BASE);
    rig.steps(1);
    rig.world().set(carrier, at(100, 0, 0));
    rig.steps(1);
    rig.assertAt(one.asset(), COMPOSED);
  }

  @ParameterizedTest
  @MethodSource("withParent")
  void aDetachedHostStaysForTheRestOfItsLife(Case one) {
    begin(one, rig.host(one.asset()).attached(true).onParentGone(DETACH).lifeSpan(1));
    rig.steps(1);
    rig.world().set(carrier, at(100, 0, 0));
    rig.world().destroy(parent);
    rig.steps(1);
    rig.assertAt(one.asset(), COMPOSED);
    assertThat(rig.timeline(one.asset(), 3)).isEqualTo("110");
  }

  @ParameterizedTest
  @MethodSource("withParent")
  void aHostWhoseParentDiesDuringItsDelayNeverSpawns(Case one) {
    begin(one, rig.host(one.asset()).onParentGone(DETACH).delay(0.25f));
    rig.steps(1);
    rig.world().destroy(parent);
    assertThat(rig.timeline(one.asset(), 3)).isEqualTo("000");
  }

  @ParameterizedTest
  @MethodSource("all")
  void aClosedGateSpawnsNothingAndLeavesNoHost(Case one) {
    begin(one, rig.host(one.asset()).gate(null, new SpawnGate(0, 0, 0, 0)));
    assertThat(rig.timeline(one.asset(), 5)).isEqualTo("00000");
    assertThat(Internals.hosts(rig.world()))
        .isEqualTo(one.attachment() == Attachment.PARENT_HOST ? 1 : 0);
  }

  @ParameterizedTest
  @MethodSource("all")
  void aRestoreBringsItBackForTheRestOfItsLife(Case one) {
    begin(one, rig.host(one.asset()).lifeSpan(1));
    rig.steps(1);
    Snapshot snapshot = rig.world().snapshot();
    rig.steps(5);
    long hash = rig.world().hash();
    rig.world().restore(snapshot);
    rig.steps(1);
    rig.assertAt(one.asset(), COMPOSED);
    assertThat(rig.timeline(one.asset(), 4)).isEqualTo("1100");
    assertThat(rig.world().hash()).isEqualTo(hash);
  }

  @Test
  void aRootTakesTheMeshTiltAndHandsItsVelocitiesDown() {
    Motion motion = new Motion(0, 2, 3, 4, 5, 6);
    World world = rig.world();
    long tank =
        world.spawn(at(1, 0, 0).facing(Math.PI / 2), new MeshTilt(HALF, 0, 0, HALF), Motion.NONE);
    long turret = world.spawn(Host.on(tank, rig.host("banner").relative(at(0, 1, 0)).build()));
    long barrel = world.spawn(Host.under(turret, rig.host("horn").relative(at(2, 0, 0)).build()));
    long muzzle =
        world.spawn(
            Host.under(barrel, rig.host("flash").relative(at(0, 0, 4)).interpolated().build()));
    rig.steps(2);
    // The two turns take x to y, y to z and z to x.
    rig.assertAt("flash", new Transform(5, 2, 1, 0.5f, 0.5f, 0.5f, 0.5f, 1, 1, 1));
    world.set(tank, motion);
    world.add(tank, new Interpolation(7, 8));
    rig.loop.frame(Rig.STEP);
    assertThat(Internals.motion(world, muzzle)).isEqualTo(motion);
    assertThat(Internals.easing(world, muzzle)).isEqualTo(new Interpolation(7, 8));
    world.remove(tank, Interpolation.class);
    rig.steps(1);
    rig.loop.frame(0);
    assertThat(Internals.easing(world, muzzle)).isEqualTo(Interpolation.DEFAULT);
    assertThat(rig.backend.take()).isEqualTo("spawn 3, spawn 1, spawn 2");
  }

  private void begin(Case one, HostBuilder builder) {
    Play play = rig.define(builder.relative(RELATIVE));
    HostConfig config = builder.build();
    World world = rig.world();
    carrier = world.spawn(BASE);
    parent =
        switch (one.attachment()) {
          case EXTERNAL_ENTITY -> carrier;
          case WORLD_ANCHOR -> Entities.NONE;
          case PARENT_HOST ->
              world.spawn(
                  Host.on(
                      carrier, rig.host(one.asset().equals("horn") ? "banner" : "horn").build()));
        };
    if (one.way() == Way.PLAYED) {
      rig.play(parent, play.at(BASE));
    } else {
      world.spawn(
          switch (one.attachment()) {
            case EXTERNAL_ENTITY -> Host.on(parent, config);
            case WORLD_ANCHOR -> Host.at(BASE, config);
            case PARENT_HOST -> Host.under(parent, config);
          });
    }
  }
}
