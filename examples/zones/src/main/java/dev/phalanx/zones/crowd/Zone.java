package dev.phalanx.zones.crowd;

import dev.phalanx.EntityBundle;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import java.util.stream.LongStream;

/**
 * One square of the crowd. Each tick is a {@link #send} to both sides, then a {@link #step}. After
 * a step there are no ghosts, so every walker is in exactly one zone: take snapshots then.
 */
public final class Zone implements AutoCloseable {
  static final float DELTA = 1 / 20f;
  private static final float SQUARE_METRES_EACH = 2;

  final float width;
  final World world;
  private final int walkers;

  /** Makes an empty zone, with room for so many walkers. */
  public Zone(int walkers) {
    this.walkers = walkers;
    // In a narrower zone, walkers could see past their neighbour.
    width = (float) Math.max(4 * Walking.SIGHT, Math.sqrt(walkers * SQUARE_METRES_EACH));
    // One thread, since a node has several zones to keep its cores busy.
    world =
        CrowdSchema.builder()
            .threads(1)
            .wrap(Walkers.class, Float.POSITIVE_INFINITY, width)
            .build();
  }

  public void populate(int zone, long seed) {
    Random random = new Random(new Random(seed).nextLong() + zone * 0x9E3779B97F4A7C15L);
    for (int i = 0; i < walkers; i++) {
      float pace = (random.nextBoolean() ? 1 : -1) * (1 + random.nextFloat());
      world.spawn(
          new Walker((long) zone * walkers + i, pace),
          new Position(random.nextFloat() * width, random.nextFloat() * width),
          new Velocity(pace, 0));
    }
  }

  /** Gives up the walkers that have left by one side, and copies those in sight of it. */
  public Border send(Side side) throws IOException {
    LongStream.Builder crossing = LongStream.builder();
    LongStream.Builder nearby = LongStream.builder();
    WalkersQuery.of(world)
        .forEach(
            row -> {
              float inside = side == Side.WEST ? row.position().x() : width - row.position().x();
              if (inside < 0) {
                crossing.add(row.entity());
              } else if (inside <= Walking.SIGHT) {
                nearby.add(row.entity());
              }
            });
    long[] gone = crossing.build().toArray();
    Border border = new Border(export(gone), export(nearby.build().toArray()));
    // They are still in sight, and their new zone will not show them to us until the next tick.
    world.add(gone, Ghost.class);
    return border;
  }

  /** Runs one tick, with what the two neighbours sent for it. */
  public void step(Border fromWest, Border fromEast) throws IOException {
    admit(fromWest, -width);
    admit(fromEast, width);
    world.tick(DELTA);
    world.destroyAll(GhostsQuery.of(world));
  }

  private void admit(Border border, float offset) throws IOException {
    spawn(border.crossing(), offset);
    world.add(spawn(border.nearby(), offset), Ghost.class);
  }

  private byte[] export(long[] entities) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.export(entities).writeTo(out);
    return out.toByteArray();
  }

  private long[] spawn(byte[] bundle, float offset) throws IOException {
    long[] entities = world.spawnAll(EntityBundle.readFrom(new ByteArrayInputStream(bundle)));
    for (long entity : entities) {
      Position theirs = world.get(entity, Position.class);
      world.set(entity, new Position(theirs.x() + offset, theirs.y()));
    }
    return entities;
  }

  public long tick() {
    return world.clock().index();
  }

  public int population() {
    return world.count(Walker.class);
  }

  public long hash() {
    return world.hash();
  }

  public Snapshot snapshot() {
    return world.snapshot();
  }

  public void restore(Snapshot snapshot) {
    world.restore(snapshot);
  }

  @Override
  public void close() {
    world.close();
  }
}
