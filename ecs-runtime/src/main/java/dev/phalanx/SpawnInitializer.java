package dev.phalanx;

/** Sets up each entity of a {@link World#spawnMany} before observers see it. */
@FunctionalInterface
public interface SpawnInitializer {
  /**
   * Gives the entity at an index its values, by {@link World#set} or a writable lookup. It may also
   * link it with {@link World#setParent}, but not add or remove types.
   */
  void initialize(long entity, int index);
}
