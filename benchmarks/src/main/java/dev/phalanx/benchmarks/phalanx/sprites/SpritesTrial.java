package dev.phalanx.benchmarks.phalanx.sprites;

import dev.phalanx.benchmarks.game.Picks;
import dev.phalanx.benchmarks.game.Script;
import dev.phalanx.benchmarks.game.SpriteBatch;
import dev.phalanx.benchmarks.phalanx.data.BodiesQuery;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.PositionLookup;
import dev.phalanx.benchmarks.phalanx.data.Velocity;
import dev.phalanx.benchmarks.phalanx.data.WorldTrial;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.Arrays;

/** A frame in which some sprites walk, and all are drawn in order. */
public final class SpritesTrial extends WorldTrial {
  private final long[] sprites;
  private final Picks walking;
  private final SpriteBatch batch;
  private final PositionLookup.Writable positions = PositionLookup.Writable.of(world);
  private final BodiesQuery bodies = BodiesQuery.of(world);

  public SpritesTrial(int count) {
    super(SpritesSchema.builder());
    sprites = new long[count];
    Arrays.setAll(
        sprites,
        i ->
            world.spawn(
                new Position(Inputs.position(i), Script.depth(i, count), 0), Velocity.class));
    walking = Script.walking(count);
    batch = new SpriteBatch(count);
  }

  @Override
  public void run() {
    for (int i : walking.next()) {
      positions.setY(sprites[i], Script.walk(i, positions.y(sprites[i])));
    }
    batch.begin();
    bodies.forEachSorted(
        row -> row.position().y(), row -> batch.draw(row.position().x(), row.position().y()));
  }

  @Override
  public long digest() {
    return batch.digest();
  }
}
