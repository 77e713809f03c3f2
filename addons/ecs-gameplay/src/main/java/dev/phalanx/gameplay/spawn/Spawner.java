package dev.phalanx.gameplay.spawn;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Commands;
import dev.phalanx.Lifecycle;
import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import dev.phalanx.World;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * Spawns waves of entities from weighted templates, and remembers them so that it can take them
 * away. It makes direct calls, so use it between ticks or from {@link Commands#defer}.
 */
public final class Spawner {
  private static final int MAX_COUNT = 1 << 28;
  private static final int MAX_SUPPRESSED = 16;
  private static final int STATE_VERSION = 1;

  private final World world;
  private final List<Template> templates;
  private final double[] weights;
  private final Placement placement;
  private final Placer placer;
  private final long seed;
  private final double countScale;
  private long waves;
  private long[] spawned = {};
  private int size;

  // The world's count of restores when the handles were last known to be good.
  private long restores;

  private Spawner(Builder builder) {
    world = builder.world;
    templates = List.copyOf(builder.templates);
    weights = builder.weights.stream().mapToDouble(Double::doubleValue).toArray();
    placement = builder.placement;
    placer = builder.placer;
    seed = builder.seed;
    countScale = builder.countScale;
  }

  /** Returns a builder for a spawner in a world. */
  public static Builder builder(World world) {
    return new Builder(requireNonNull(world, "world is null"));
  }

  /** Returns how many of each template {@link #spawn} would make, in the order they were added. */
  public int[] counts(int count) {
    Shares.checkCount(count);
    long scaled = Math.round(count * countScale);
    if (scaled > MAX_COUNT) {
      throw new IllegalArgumentException(
          "A wave of " + scaled + " is more than a world holds. Lower the count or its scale.");
    }
    return Shares.of((int) scaled, weights);
  }

  /**
   * Spawns a wave: the count times the scale, rounded. Each wave has random numbers of its own. If
   * it throws, none of the wave is left.
   *
   * @return the entities, template by template
   */
  public long[] spawn(int count) {
    checkHandles();
    int[] counts = counts(count);
    // Random's algorithm is specified, but it starts alike from seeds that are alike.
    Random random = new Random(mix(mix(seed) + waves));
    Spot[] spots = shuffledSpots(Arrays.stream(counts).sum(), random);
    long[] wave = new long[spots.length];
    int done = 0;
    try {
      for (int kind = 0; kind < counts.length; kind++) {
        int first = done;
        // Noted here, since spawnMany returns nothing if an observer throws.
        world.spawnMany(
            templates.get(kind),
            counts[kind],
            (entity, index) -> {
              wave[first + index] = entity;
              placer.place(entity, spots[first + index], random);
            });
        done += counts[kind];
      }
    } catch (RuntimeException | Error e) {
      try {
        destroy(wave);
      } catch (RuntimeException another) {
        e.addSuppressed(another);
      }
      throw e;
    }
    waves++;
    remember(wave);
    return wave;
  }

  /** Returns those of its entities that are alive, in the order in which they were spawned. */
  public long[] entities() {
    checkHandles();
    return Arrays.stream(spawned, 0, size).filter(world::isAlive).toArray();
  }

  /** Destroys all its entities that are still alive, and no others apart from their children. */
  public void despawnAll() {
    destroy(entities());
  }

  /** Writes what it remembers. Call it from {@link Lifecycle#save} in a game with snapshots. */
  public void save(DataOutput out) throws IOException {
    long[] alive = entities();
    out.writeByte(STATE_VERSION);
    out.writeLong(waves);
    out.writeInt(alive.length);
    for (long entity : alive) {
      out.writeLong(entity);
    }
  }

  /** Reads what {@link #save} wrote. Call it from {@link Lifecycle#load}. */
  public void load(DataInput in) throws IOException {
    if (in.readByte() != STATE_VERSION) {
      throw new IOException(
          "This is not what this version of Spawner saves. Load in the order of saving, or upgrade Phalanx.");
    }
    long savedWaves = in.readLong();
    LongStream.Builder saved = LongStream.builder();
    for (int left = in.readInt(); left > 0; left--) {
      saved.add(in.readLong());
    }
    waves = savedWaves;
    spawned = saved.build().toArray();
    size = spawned.length;
    restores = world.inspect().restores();
  }

  private void checkHandles() {
    long now = world.inspect().restores();
    if (size != 0 && restores < now) {
      throw new IllegalStateException(
          "The world was restored without this Spawner, whose handles may now name other entities. Call its save and load from a Lifecycle, or build a new one after each restore.");
    }
    restores = now;
  }

  /** Shuffled, so that the templates mingle even where the placement is orderly. */
  private Spot[] shuffledSpots(int count, Random random) {
    Spot[] spots = new Spot[count];
    for (int i = 0; i < count; i++) {
      spots[i] = requireNonNull(placement.spot(i, count, random), "The placement gave null.");
    }
    if (templates.size() > 1) {
      for (int i = count - 1; i > 0; i--) {
        Collections.swap(Arrays.asList(spots), i, random.nextInt(i + 1));
      }
    }
    return spots;
  }

  private void remember(long[] wave) {
    if (size + wave.length > spawned.length) {
      long[] alive = entities();
      spawned = Arrays.copyOf(alive, 2 * alive.length + wave.length);
      size = alive.length;
    }
    System.arraycopy(wave, 0, spawned, size, wave.length);
    size += wave.length;
  }

  /**
   * Destroys them all, even if an observer throws. Goes backwards, since the last row of a chunk is
   * the cheapest to remove.
   */
  private void destroy(long[] entities) {
    RuntimeException first = null;
    for (int i = entities.length - 1; i >= 0; i--) {
      if (world.isAlive(entities[i])) {
        try {
          world.destroy(entities[i]);
        } catch (ProcessorException e) {
          if (first == null) {
            first = e;
          } else if (first.getSuppressed().length < MAX_SUPPRESSED) {
            first.addSuppressed(e);
          }
        }
      }
    }
    if (first != null) {
      throw first;
    }
  }

  private static long mix(long value) {
    return new SplittableRandom(value).nextLong();
  }

  /** Sets a spawner up. */
  public static final class Builder {
    private final World world;
    private final List<Template> templates = new ArrayList<>();
    private final List<Double> weights = new ArrayList<>();
    private Placement placement = (index, count, random) -> new Spot(0, 0);
    private Placer placer = (entity, spot, random) -> {};
    private long seed;
    private double countScale = 1;

    private Builder(World world) {
      this.world = world;
    }

    /** Adds a template, whose share of a wave is its weight over the sum of the weights. */
    public Builder add(Template template, double weight) {
      requireNonNull(template, "template is null");
      weights.add(Shares.checkFactor("weight", weight));
      templates.add(template);
      return this;
    }

    /** Says where entities appear, and how a spot gets into them. Else they keep their values. */
    public Builder place(Placement placement, Placer placer) {
      this.placement = requireNonNull(placement, "placement is null");
      this.placer = requireNonNull(placer, "placer is null");
      return this;
    }

    /** Sets the seed. The default is 0. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Multiplies every count, as a crowd density setting would. The default is 1. */
    public Builder countScale(double scale) {
      countScale = Shares.checkFactor("count scale", scale);
      return this;
    }

    /**
     * Builds the spawner.
     *
     * @throws IllegalStateException if no template has a weight above zero
     */
    public Spawner build() {
      if (weights.stream().noneMatch(weight -> weight > 0)) {
        throw new IllegalStateException(
            "The spawner has nothing to spawn. Add a template with a weight above zero.");
      }
      return new Spawner(this);
    }
  }
}
