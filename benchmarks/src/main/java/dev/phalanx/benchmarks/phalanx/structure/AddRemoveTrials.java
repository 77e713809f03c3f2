package dev.phalanx.benchmarks.phalanx.structure;

import dev.phalanx.World;
import dev.phalanx.benchmarks.phalanx.data.BodiesQuery;
import dev.phalanx.benchmarks.phalanx.data.Health;
import dev.phalanx.benchmarks.phalanx.data.WorldTrial;
import dev.phalanx.benchmarks.trial.Inputs;
import dev.phalanx.benchmarks.trial.Trial;

/** The ways to give every entity something and take it away again. */
public final class AddRemoveTrials {
  private static final Health FULL = new Health(Inputs.FULL_HEALTH);
  private static final Shield FULL_SHIELD = new Shield(Inputs.FULL_HEALTH);

  private AddRemoveTrials() {}

  /** Direct calls, each after a check, as in a game's loop. */
  public static Trial checked(int entities, boolean shuffled) {
    return new OneByOne(entities, shuffled) {
      @Override
      public void run() {
        for (long entity : additions) {
          if (!world.has(entity, Health.class)) {
            world.add(entity, FULL);
          }
        }
      }

      @Override
      public void undo() {
        for (long entity : removals) {
          if (world.has(entity, Health.class)) {
            world.remove(entity, Health.class);
          }
        }
      }
    };
  }

  /** The same on a sparse fragment. */
  public static Trial checkedSparse(int entities, boolean shuffled) {
    return new OneByOne(entities, shuffled) {
      @Override
      public void run() {
        for (long entity : additions) {
          if (!world.has(entity, Shield.class)) {
            world.add(entity, FULL_SHIELD);
          }
        }
      }

      @Override
      public void undo() {
        for (long entity : removals) {
          if (world.has(entity, Shield.class)) {
            world.remove(entity, Shield.class);
          }
        }
      }

      @Override
      protected float health(long entity) {
        return world.has(entity, Shield.class) ? world.get(entity, Shield.class).value() : 0;
      }
    };
  }

  public static Trial sparseTag(int entities) {
    return new Populated(StructureSchema.builder(), entities) {
      @Override
      public void run() {
        for (long entity : handles) {
          world.add(entity, Shielded.class);
        }
      }

      @Override
      public void undo() {
        for (long entity : handles) {
          world.remove(entity, Shielded.class);
        }
      }

      @Override
      public long digest() {
        return world.count(Shielded.class);
      }
    };
  }

  public static Trial commands(int entities) {
    return commands(entities, FULL);
  }

  /** Records and applies a command per entity that adds a part, then one that removes it. */
  public static Trial commands(int entities, Object part) {
    Granting granting = new Granting();
    granting.part = part;
    return new Populated(StructureSchema.builder().processor(granting), entities) {
      @Override
      public void run() {
        world.run(Granting.class, 0);
      }

      @Override
      public void undo() {
        world.run(Revoking.class, 0);
      }
    };
  }

  public static Trial arrays(int entities) {
    return new Populated(StructureSchema.builder(), entities) {
      @Override
      public void run() {
        world.add(handles, FULL);
      }

      @Override
      public void undo() {
        world.remove(handles, Health.class);
      }
    };
  }

  public static Trial bulk(int entities) {
    return new Populated(StructureSchema.builder(), entities) {
      private final BodiesQuery bodies = BodiesQuery.of(world);

      @Override
      public void run() {
        world.addAll(bodies, FULL);
      }

      @Override
      public void undo() {
        world.removeAll(bodies, Health.class);
      }
    };
  }

  private abstract static class Populated extends WorldTrial {
    final long[] handles;

    Populated(World.Builder builder, int entities) {
      super(builder);
      handles = spawnBodies(new long[entities]);
    }
  }

  private abstract static class OneByOne extends Populated {
    final long[] additions;
    final long[] removals;

    // Adding leaves the rows in its own order, so removal needs another to be scattered too.
    OneByOne(int entities, boolean shuffled) {
      super(StructureSchema.builder(), entities);
      additions = shuffled ? shuffled(handles) : handles;
      removals = shuffled ? shuffled(additions) : handles;
    }

    private static long[] shuffled(long[] order) {
      return Inputs.shuffled(order.length).mapToLong(i -> order[i]).toArray();
    }
  }
}
