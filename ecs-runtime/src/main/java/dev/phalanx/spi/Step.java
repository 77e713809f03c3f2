package dev.phalanx.spi;

/**
 * The generated loop around one user method. One instance serves all threads, so it keeps no state
 * that changes.
 */
public abstract class Step {
  /** For generated subclasses. */
  protected Step() {}

  /** Calls an {@code @Execute} method, or a receiver that takes every signal. */
  public void runOnce(Unit unit) throws Throwable {
    throw new UnsupportedOperationException();
  }

  /**
   * Calls any other method for the rows from {@code from} up to {@code to}, which for
   * {@code @ForEachChunk} are all of them. A method with {@link ProcessorMethod#pickedRows} has
   * none.
   */
  public void runRows(RawChunk chunk, int from, int to, Unit unit) throws Throwable {
    throw new UnsupportedOperationException();
  }

  /**
   * Calls a {@code @ForEach} that has {@link ProcessorMethod#pickedRows} or {@code changed} for the
   * rows that {@link Unit#rows} lists between these bounds.
   */
  public void runPicked(RawChunk chunk, int from, int to, Unit unit) throws Throwable {
    throw new UnsupportedOperationException();
  }

  /** Calls the method's {@code chunkFilter}. */
  public boolean accepts(RawChunk chunk) throws Throwable {
    return true;
  }
}
