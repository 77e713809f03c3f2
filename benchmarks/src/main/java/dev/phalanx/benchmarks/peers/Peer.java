package dev.phalanx.benchmarks.peers;

/**
 * Another library's world, with each workload's whole loop written in its own terms. A JVM that is
 * being timed loads one peer and runs one workload.
 */
public interface Peer extends AutoCloseable {
  /** Spawns every entity with a default position and velocity, and keeps the handles. */
  void spawnDefaults();

  /** Spawns every entity with its starting position and velocity, and keeps the handles. */
  void spawnWithValues();

  /** Destroys every entity by its handle, oldest first. */
  void destroyEach();

  /** Makes additions and removals take the entities in two different random orders. */
  void shuffle();

  /** Gives each entity a health. If checked, it first asks whether the entity has one. */
  void addHealth(boolean checked);

  void removeHealth(boolean checked);

  /** Marks each entity in the cheapest way that the library's queries can filter on. */
  void addTag();

  void removeTag();

  int countTagged();

  /** Returns a tick that moves the entities spawned so far. */
  Runnable mover();

  /** Spawns entities with a health and marks, and returns a tick that doubles each health. */
  Runnable fragmented();

  /** Spawns particles, and returns a tick of five passes: fall, slow, move, age and replace. */
  Runnable particles();

  /** Hashes the entities that have a position. It may leave a query behind. */
  long digestBodies();

  /** Hashes every health. It may leave a query behind. */
  long digestHealth();

  @Override
  void close();
}
