package dev.phalanx.battle.view;

import dev.phalanx.World;
import dev.phalanx.annotations.Query;
import dev.phalanx.battle.Battle;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.Flight;
import dev.phalanx.battle.data.Health;
import dev.phalanx.battle.data.Loot;
import dev.phalanx.battle.data.UnitType;
import dev.phalanx.battle.data.Weapon;
import dev.phalanx.battle.view.Art.Layer;
import dev.phalanx.host.backend.RenderBatch;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.BehaviourView;
import dev.phalanx.host.space.MeshTiltView;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.TransformView;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;

/**
 * Paints a frame. Effects and actors come from the {@link Scene}; agents, projectiles and loot live
 * in the world, and come from queries.
 */
final class Renderer {
  private static final int DYING_COLOUR = 0x70625C;

  @Query(all = Health.class)
  interface Units {
    TransformView at();

    BehaviourView behaviour();

    UnitType type();

    Army army();
  }

  @Query
  interface Crews {
    TransformView at();

    MeshTiltView tilt();

    UnitType type();

    Army army();
  }

  @Query(all = Flight.class)
  interface Missiles {
    TransformView at();

    Weapon weapon();
  }

  @Query(all = Loot.class)
  interface Drops {
    TransformView at();
  }

  private record Look(String picture, int colour) {}

  private final Battle battle;
  private final Scene scene;
  private final Ground ground = new Ground();
  private final Map<Look, Sprites> byLook = new HashMap<>();
  private final Map<String, Sprites> byAsset = new HashMap<>();
  private final Pose pose = new Pose();

  Renderer(Battle battle, Scene scene) {
    this.battle = battle;
    this.scene = scene;
  }

  /** Paints over an image of the camera's size, between frames. */
  void paint(BufferedImage image, Camera camera) {
    int[] pixels = Sprites.pixelsOf(image);
    World world = battle.world();
    ground.copyTo(pixels, camera);
    paintProps(pixels, camera, Layer.GROUND);
    Renderer_DropsQuery.of(world)
        .forEach(drop -> stamp(pixels, camera, ofAsset("loot"), read(drop.at()), 0));
    Renderer_UnitsQuery.of(world)
        .forEach(
            unit -> {
              boolean isDying = unit.behaviour().state() == BehaviourState.DYING;
              Sprites sprites =
                  of(unit.type().name(), isDying ? DYING_COLOUR : unit.army().colour());
              stamp(pixels, camera, sprites, read(unit.at()), 0);
            });
    Renderer_CrewsQuery.of(world)
        .forEach(
            crew -> {
              read(crew.at()).turn(0, 0, crew.tilt().qz(), crew.tilt().qw());
              stamp(pixels, camera, of(crew.type().name(), crew.army().colour()), pose, 0);
            });
    Renderer_MissilesQuery.of(world)
        .forEach(
            missile ->
                stamp(pixels, camera, ofAsset(missile.weapon().missile()), read(missile.at()), 0));
    paintProps(pixels, camera, Layer.AIR);
    scene.batches.forEach(batch -> paintBatch(pixels, camera, batch));
    Markers.paintAll(image, camera, world);
  }

  private void paintProps(int[] pixels, Camera camera, Layer layer) {
    double now = battle.world().clock().time();
    for (Scene.Prop prop : scene.props.values()) {
      Sprites sprites = ofAsset(prop.asset());
      if (sprites.art.layer() == layer) {
        stamp(pixels, camera, sprites, prop.pose(), now - prop.since());
      }
    }
  }

  private void paintBatch(int[] pixels, Camera camera, RenderBatch batch) {
    double now = battle.world().clock().time();
    Sprites sprites = ofAsset(batch.asset());
    for (int slot = 0; slot < RenderBatch.SLOTS; slot++) {
      if (batch.visible()[slot]) {
        pose.readFrom(batch.transforms(), slot * Pose.FLOATS);
        stamp(pixels, camera, sprites, pose, now - batch.startTimes()[slot]);
      }
    }
  }

  private Pose read(TransformView at) {
    pose.setLocation(at.x(), at.y(), at.z());
    pose.setRotation(at.qx(), at.qy(), at.qz(), at.qw());
    return pose;
  }

  private static void stamp(int[] pixels, Camera camera, Sprites sprites, Pose at, double age) {
    sprites.stamp(pixels, camera, at.x, at.y - at.z * Camera.LIFT, at.qz, at.qw, age);
  }

  private Sprites of(String picture, int colour) {
    return byLook.computeIfAbsent(
        new Look(picture, colour), look -> new Sprites(look.picture(), look.colour()));
  }

  private Sprites ofAsset(String asset) {
    return byAsset.computeIfAbsent(
        asset,
        name -> {
          int slash = name.indexOf('/');
          return slash < 0
              ? of(name, 0)
              : of(
                  name.substring(0, slash),
                  battle
                      .scenario()
                      .armies()
                      .get(Integer.parseInt(name.substring(slash + 1)))
                      .colour());
        });
  }
}
