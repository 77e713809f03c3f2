package dev.phalanx;

/** Entities, their data, and the processors that run over them. */
public interface World extends AutoCloseable {
  @Override
  void close();

  /** Sets a world up. */
  interface Builder {
    /** Builds the world. */
    World build();
  }
}
