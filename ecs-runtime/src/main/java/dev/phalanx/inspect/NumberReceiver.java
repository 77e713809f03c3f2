package dev.phalanx.inspect;

/** Takes what {@link Inspector#scanNumbers} finds, a block of entities at a time. */
@FunctionalInterface
public interface NumberReceiver {
  /**
   * Takes the first {@code count} entities, with an array of numbers for each field. The arrays are
   * reused afterwards. It may read the world, but not change its structure.
   */
  void receive(long[] entities, double[][] numbers, int count);
}
