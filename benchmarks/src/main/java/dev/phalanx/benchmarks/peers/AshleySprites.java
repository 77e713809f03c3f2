package dev.phalanx.benchmarks.peers;

import static dev.phalanx.benchmarks.peers.AshleyPeer.POSITIONS;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.SortedIteratingSystem;
import dev.phalanx.benchmarks.components.PositionComponent;
import dev.phalanx.benchmarks.game.Picks;
import dev.phalanx.benchmarks.game.Script;
import dev.phalanx.benchmarks.game.SpriteBatch;
import dev.phalanx.benchmarks.trial.Inputs;
import dev.phalanx.benchmarks.trial.Trial;

/**
 * Ashley's sorted system with a mapper. It must be told to sort in each frame in which any moves.
 */
public final class AshleySprites implements Trial {
  private final Engine engine = new Engine();
  private final Drawing drawing = new Drawing();
  private final Entity[] sprites;
  private final Picks walking;
  private final SpriteBatch batch;

  public AshleySprites(int count) {
    sprites = new Entity[count];
    for (int i = 0; i < count; i++) {
      sprites[i] = AshleyPeer.body(i);
      POSITIONS.get(sprites[i]).y = Script.depth(i, count);
      engine.addEntity(sprites[i]);
    }
    engine.addSystem(drawing);
    walking = Script.walking(count);
    batch = new SpriteBatch(count);
  }

  @Override
  public void run() {
    for (int i : walking.next()) {
      PositionComponent position = POSITIONS.get(sprites[i]);
      position.y = Script.walk(i, position.y);
    }
    batch.begin();
    drawing.forceSort();
    engine.update(Inputs.DELTA);
  }

  @Override
  public long digest() {
    return batch.digest();
  }

  private final class Drawing extends SortedIteratingSystem {
    Drawing() {
      super(
          Family.all(PositionComponent.class).get(),
          (a, b) -> Float.compare(POSITIONS.get(a).y, POSITIONS.get(b).y));
    }

    @Override
    protected void processEntity(Entity sprite, float delta) {
      PositionComponent position = POSITIONS.get(sprite);
      batch.draw(position.x, position.y);
    }
  }
}
