package dev.phalanx.benchmarks.phalanx.lod;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.benchmarks.phalanx.lod.Strollers.Stroll;
import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Trial;
import dev.phalanx.gameplay.lod.LodPosition;
import dev.phalanx.gameplay.lod.LodSettings;
import dev.phalanx.gameplay.lod.LodTime;
import dev.phalanx.gameplay.lod.LodTrait;
import dev.phalanx.gameplay.lod.LodViewer;
import dev.phalanx.gameplay.spawn.Placement;
import dev.phalanx.gameplay.spawn.Spawner;
import dev.phalanx.gameplay.spawn.Spot;
import java.util.Random;

/**
 * A tick of a crowd on a disc, with a viewer who circles the middle. With the default periods, a
 * tenth of the crowd ticks every time, and about 15%, 25% and 50% every 4, 16 and 32 ticks.
 */
public final class LodTrial implements Trial {
  private static final float DELTA = 1 / 64f;
  private static final float RADIUS = 500;
  private static final float VIEWER_RADIUS = 20;

  private final World world;
  private final long[] people;
  private final long viewer;
  private final boolean isLevelled;
  private int ticks;

  private LodTrial(World.Builder builder, boolean isLevelled, int count) {
    this.isLevelled = isLevelled;
    world = builder.threads(1).build();
    viewer = world.spawn(LodPosition.class);
    Template.Builder person = Template.builder().with(LodPosition.class).with(Stroll.class);
    if (isLevelled) {
      person.trait(new LodTrait());
      world.add(viewer, LodViewer.class);
    }
    people =
        Spawner.builder(world)
            .add(person.build(), 1)
            .place(Placement.circle(new Spot(0, 0), RADIUS), this::place)
            .build()
            .spawn(count);
  }

  public static Trial without(int count) {
    return new LodTrial(Strollers_PlainSchema.builder(), false, count);
  }

  public static Trial reviewedEvery(int ticks, int count) {
    // A cap holds the nearest level to its tenth, so the cost of capping is in the figure too.
    LodSettings settings =
        LodSettings.within(0.32f * RADIUS, 0.49f * RADIUS, 0.69f * RADIUS)
            .caps(count / 10, LodSettings.NO_CAP, LodSettings.NO_CAP)
            .reviewPeriod(ticks)
            .build();
    return new LodTrial(
        Strollers_LevelledSchema.builder().subsystem(LodSettings.class, settings), true, count);
  }

  @Override
  public void run() {
    double angle = ticks++ * DELTA / 4.0;
    world.set(
        viewer,
        new LodPosition(
            VIEWER_RADIUS * (float) Math.cos(angle), VIEWER_RADIUS * (float) Math.sin(angle), 0));
    world.tick(DELTA);
  }

  /** Counts in the time that each is still owed, as its next turn will. */
  @Override
  public long digest() {
    long digest = 0;
    for (long person : people) {
      Stroll stroll = world.get(person, Stroll.class);
      float owed = isLevelled ? world.get(person, LodTime.class).owed() : 0;
      digest += Digest.of(stroll.homeX(), stroll.homeY(), Strollers.later(stroll.seconds(), owed));
    }
    return digest;
  }

  @Override
  public void close() {
    world.close();
  }

  private void place(long person, Spot spot, Random random) {
    world.set(person, new LodPosition(spot.x(), spot.y(), 0));
    world.set(person, new Stroll(spot.x(), spot.y(), random.nextInt(1024) * DELTA, 0));
  }
}
