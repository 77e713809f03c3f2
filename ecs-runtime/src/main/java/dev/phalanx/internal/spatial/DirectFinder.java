package dev.phalanx.internal.spatial;

import dev.phalanx.internal.storage.Storage;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The searches of code around a world. Each sees the world as it is, and copies its answer, so that
 * the walk may change the world and search it again with another cursor.
 */
final class DirectFinder extends Finder {
  private static final String CALL = "A cursor from near(world)";

  private final Storage storage;
  private final SpatialIndex index;
  private final Copies answer;
  private final int[] candidate = new int[1];

  DirectFinder(Storage storage, SpatialIndex index, Copies answer) {
    super(index, answer);
    this.storage = storage;
    this.index = index;
    this.answer = answer;
  }

  @Override
  public int within(float x, float y, float z, float radius) {
    catchUp();
    return keep(super.within(x, y, z, radius));
  }

  @Override
  public int nearest(float x, float y, float z, float radius, int k, @Nullable IntPredicate test) {
    catchUp();
    storage.guard.openLoop();
    index.hold();
    try {
      return keep(
          super.nearest(x, y, z, radius, k, test == null ? null : point -> passes(point, test)));
    } finally {
      index.letGo();
      storage.guard.closeLoop();
    }
  }

  private void catchUp() {
    storage.guard.checkAccess(CALL);
    storage.queries.noteWritesOfOpenLoops();
    index.refresh();
  }

  private boolean passes(int point, IntPredicate test) {
    candidate[0] = point;
    copy(candidate, 1);
    return test.test(0);
  }

  private int keep(int count) {
    int[] rows = rows();
    copy(rows, count);
    for (int row = 0; row < count; row++) {
      rows[row] = row;
    }
    return count;
  }

  private void copy(int[] sortedPoints, int count) {
    answer.points.resize(count);
    answer.points.gather(index.grid.sorted, sortedPoints, 0, count);
    answer.reset();
    for (int row = 0; row < count; row++) {
      answer.takeShared(storage.chunks.at(answer.points.places[row]));
    }
    answer.takeFragments(0, count);
  }
}
