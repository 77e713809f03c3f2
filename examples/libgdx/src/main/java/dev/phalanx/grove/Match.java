package dev.phalanx.grove;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.grove.data.Controls;
import dev.phalanx.grove.data.Field;
import dev.phalanx.grove.data.Look;
import dev.phalanx.grove.data.Picture;
import dev.phalanx.grove.data.Solid;
import dev.phalanx.grove.data.Sprite;
import dev.phalanx.grove.data.Wave;
import dev.phalanx.grove.data.Wizard;
import dev.phalanx.grove.rules.Cues;
import dev.phalanx.grove.view.Scene;
import dev.phalanx.host.HostLoop;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Transform;

/** One game's world and the loop that drives it. It needs no window. */
public final class Match implements AutoCloseable {
  /** The seconds in a step of the simulation. */
  public static final float STEP = 1f / 30;

  private static final int[][] TREES = {
    {330, 122},
    {132, 168},
    {96, 62},
    {388, 196},
    {214, 204},
    {404, 52},
    {36, 150},
    {262, 38},
    {62, 196},
    {446, 140}
  };

  final World world;

  private final HostLoop loop;
  private final Snapshot start;

  public Match(HostBackend backend) {
    HostCatalog catalog = new HostCatalog(5);
    Cues cues = new Cues(catalog);
    loop = new HostLoop(backend, STEP);
    world =
        GroveSchema.builder()
            .subsystem(HostCatalog.class, catalog)
            .subsystem(HostLoop.class, loop)
            .subsystem(Cues.class, cues)
            .build();

    for (int[] tree : TREES) {
      world.spawn(
          Transform.at(tree[0], tree[1], 0), new Solid(5), new Look(Picture.TREE), Sprite.class);
    }
    long wizard =
        world.spawn(
            Transform.at(Field.WIDTH / 2f, Field.HEIGHT / 2f, 0),
            Motion.NONE,
            Wizard.class,
            new Solid(5),
            new Look(Picture.WIZARD),
            Sprite.class);
    world.signals(Play.class).send(wizard, cues.rune);
    world.spawn(Wave.class);
    loop.step();
    start = world.snapshot();
  }

  /** Returns where the player's input goes. */
  public Controls controls() {
    return world.subsystem(Controls.class);
  }

  /** Runs the steps that are due after a frame of this many seconds, and returns what to draw. */
  public Scene frame(float delta) {
    loop.frame(delta);
    return world.subsystem(Scene.class);
  }

  /** Starts again. The host layer takes the old game's objects out of the backend. */
  public void restart() {
    world.restore(start);
  }

  @Override
  public void close() {
    world.close();
  }
}
