package dev.phalanx.internal.storage.type;

import dev.phalanx.spi.Column;
import java.util.Arrays;

/**
 * Which watchers, the methods with {@code changed}, have yet to see a chunk's rows. The rows share
 * one mark per watcher, so a row that is copied here marks them all.
 */
public final class ChangeColumn extends Column {
  private final boolean[] unseen;
  private final int[] summarizers;

  /** The summarizers are the watchers that must also see a chunk that a row has left. */
  ChangeColumn(int watchers, int[] summarizers) {
    unseen = new boolean[watchers];
    this.summarizers = summarizers;
  }

  public boolean isMarked(int watcher) {
    return unseen[watcher];
  }

  public void setMarked(int watcher, boolean marked) {
    unseen[watcher] = marked;
  }

  public void mark(int[] watchers) {
    for (int watcher : watchers) {
      unseen[watcher] = true;
    }
  }

  public void markAll() {
    Arrays.fill(unseen, true);
  }

  @Override
  public void copyRow(int row, Column target, int targetRow) {
    ((ChangeColumn) target).markAll();
  }

  @Override
  public void copyRows(int row, Column target, int targetRow, int count) {
    copyRow(row, target, targetRow);
  }

  @Override
  public void copyBackwards(int lastRow, Column target, int targetRow, int count) {
    copyRow(lastRow, target, targetRow);
  }

  @Override
  public void clear(int from, int to) {
    mark(summarizers);
  }
}
