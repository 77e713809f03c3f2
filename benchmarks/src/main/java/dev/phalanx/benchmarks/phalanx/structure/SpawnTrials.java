package dev.phalanx.benchmarks.phalanx.structure;

import dev.phalanx.Template;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.Velocity;
import dev.phalanx.benchmarks.phalanx.data.WorldTrial;
import dev.phalanx.benchmarks.trial.Trial;

/** Spawning every entity, then destroying each by its handle, oldest first. */
public final class SpawnTrials {
  private SpawnTrials() {}

  public static Trial fromTemplate(int entities) {
    return fromTemplate(entities, false);
  }

  /** Destroys them all in one call instead. */
  public static Trial destroyedAsArray(int entities) {
    return fromTemplate(entities, true);
  }

  private static Trial fromTemplate(int entities, boolean asArray) {
    Template body = Template.builder().with(Position.class).with(Velocity.class).build();
    return new WorldTrial(StructureSchema.builder()) {
      private long[] handles = {};

      @Override
      public void run() {
        handles = world.spawnMany(body, entities);
      }

      @Override
      public void undo() {
        if (asArray) {
          world.destroy(handles);
        } else {
          destroyEach(handles);
        }
      }
    };
  }

  /** Spawns an entity for each body by a command, and destroys the last run's. */
  public static Trial byCommands(int entities) {
    return new WorldTrial(StructureSchema.builder()) {
      {
        spawnBodies(new long[entities]);
      }

      @Override
      public void run() {
        world.run(Cloning.class, 0);
      }
    };
  }

  public static Trial withValues(int entities) {
    long[] handles = new long[entities];
    return new WorldTrial(StructureSchema.builder()) {
      @Override
      public void run() {
        spawnBodies(handles);
      }

      @Override
      public void undo() {
        destroyEach(handles);
      }
    };
  }
}
