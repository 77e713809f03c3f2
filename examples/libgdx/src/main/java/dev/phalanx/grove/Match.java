package dev.phalanx.grove;

import dev.phalanx.EntityBundle;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.grove.data.Controls;
import dev.phalanx.grove.data.Field;
import dev.phalanx.grove.data.Item;
import dev.phalanx.grove.data.Look;
import dev.phalanx.grove.data.Picture;
import dev.phalanx.grove.data.Solid;
import dev.phalanx.grove.data.Sprite;
import dev.phalanx.grove.data.Use;
import dev.phalanx.grove.data.Wave;
import dev.phalanx.grove.data.Wizard;
import dev.phalanx.grove.data.WizardView;
import dev.phalanx.grove.rules.Cues;
import dev.phalanx.grove.rules.Using;
import dev.phalanx.grove.rules.WizardsQuery;
import dev.phalanx.grove.view.Figures;
import dev.phalanx.grove.view.FiguresQuery;
import dev.phalanx.grove.view.Smoothing;
import dev.phalanx.host.HostLoop;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Transform;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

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
  private final WizardsQuery wizards;
  private final FiguresQuery figures;
  private final long wave;
  private final Snapshot start;
  private boolean isPaused;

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
    wizards = WizardsQuery.of(world);
    figures = FiguresQuery.of(world);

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
    wave = world.spawn(Wave.class);
    loop.step();
    start = world.snapshot();
  }

  /** Returns where the player's input goes. */
  public Controls controls() {
    return world.subsystem(Controls.class);
  }

  /** Runs the steps that are due after a frame of this many seconds, and places the sprites. */
  public void frame(float delta) {
    if (isPaused) {
      // With no steps the rules, the clock and the hosts' timers all stand, and signals wait.
      loop.frame(delta, 0);
    } else {
      loop.frame(delta);
    }
  }

  public boolean isPaused() {
    return isPaused;
  }

  public void setPaused(boolean paused) {
    isPaused = paused;
    // Frames go on in a pause, and this would carry the sprites along their velocities.
    world.setEnabled(Smoothing.class, !paused);
  }

  /** Visits what is to be drawn, from back to front. */
  public void forEachFigure(Consumer<Figures> action) {
    figures.forEachSorted(figure -> -figure.sprite().positionY(), action);
  }

  public WizardView wizard() {
    return wizards.single().wizard();
  }

  public int wave() {
    return world.get(wave, Wave.class).number();
  }

  /** Returns the world's time, with the part of a step that has passed. */
  public double time() {
    return world.clock().time() + loop.sinceStep();
  }

  /** Uses the item in a slot of the bag at once, and returns what to tell the player. */
  public String use(int slot) {
    List<Item> bag = wizard().bag();
    if (slot < 0 || slot >= bag.size()) {
      return "That slot is empty.";
    }
    Item item = bag.get(slot);
    if (!wizard().canUse(item)) {
      return "That would do no good now.";
    }
    world.signals(Use.class).send(wizards.single().entity(), new Use(slot));
    world.run(Using.class, 0);
    return item.title + " used.";
  }

  /** Writes the wizard to a file, and returns what to tell the player. */
  public String save(Path file) {
    if (wizard().isDead()) {
      return "A fallen wizard cannot be saved.";
    }
    try {
      world.export(wizards.single().entity()).writeTo(file);
      return "Saved the wizard.";
    } catch (IOException e) {
      return "Could not write " + file.getFileName() + ". Nothing was saved.";
    }
  }

  /**
   * Puts a saved wizard in the place of the present one, and returns what to tell the player. If
   * the file is of no use, the present one stays.
   */
  public String load(Path file) {
    long old = wizards.single().entity();
    long[] loaded;
    try {
      loaded = world.spawnAll(EntityBundle.readFrom(file));
    } catch (NoSuchFileException e) {
      return "There is no saved wizard yet.";
    } catch (IOException e) {
      return "Could not load " + file.getFileName() + ": it is damaged or unreadable.";
    } catch (IllegalArgumentException e) {
      return "Could not load " + file.getFileName() + ": it is from another game or version.";
    }
    if (loaded.length != 1 || !wizards.has(loaded[0])) {
      world.destroy(loaded);
      return "Could not load " + file.getFileName() + ": it does not hold one wizard.";
    }
    long wizard = loaded[0];
    for (Class<?> place : List.of(Transform.class, Motion.class, Sprite.class)) {
      world.add(wizard, world.get(old, place));
    }
    world.destroy(old);
    // Hosts are not in the bundle. The old rune goes with the old wizard.
    world.signals(Play.class).send(wizard, world.subsystem(Cues.class).rune);
    return "Loaded the wizard.";
  }

  /** Starts again. The host layer takes the old game's objects out of the backend. */
  public void restart() {
    world.restore(start);
    setPaused(false);
  }

  @Override
  public void close() {
    world.close();
  }
}
