package dev.phalanx.internal.exec;

import java.util.TreeMap;

/**
 * Of the pieces that threw, the one that a serial run would have met first. It suppresses the rest.
 */
final class FirstFailure {
  private final TreeMap<Integer, Throwable> byPiece = new TreeMap<>();
  private volatile boolean exists;

  synchronized void record(int index, Throwable thrown) {
    byPiece.put(index, thrown);
    exists = true;
  }

  boolean exists() {
    return exists;
  }

  /** Call it when no piece is running. */
  void rethrow() throws Throwable {
    if (exists) {
      Throwable first = byPiece.firstEntry().getValue();
      byPiece.values().stream().filter(other -> other != first).forEach(first::addSuppressed);
      throw first;
    }
  }
}
