package dev.phalanx.internal.spatial;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.exec.FanOut;
import dev.phalanx.internal.exec.Task;
import dev.phalanx.internal.exec.Workers;
import dev.phalanx.internal.grid.Grid;
import dev.phalanx.internal.grid.Points;
import dev.phalanx.internal.grid.Torus;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryCache;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Neighbours;
import dev.phalanx.spi.Space;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.stream.Stream;

/** One spatial query's entities in cell order, with copies of their values. It is never saved. */
public final class SpatialIndex {
  // Less than two such parts is not worth another thread.
  private static final int POINTS_PER_PART = 4096;

  public final Space space;
  final Grid grid;
  final Copies copies;

  private final Workers workers;
  private final Axes axes;
  private final QueryFilter filter;
  private final QueryCache matching;
  private final Freshness freshness;
  // Where each chunk's points start among the given ones, and then where the last one's end.
  private final IntList chunkStarts = new IntList();
  private final Task list = this::list;
  private final Task locate = this::locate;
  private final Task copy = this::copy;
  private boolean isUsedSinceCleanUp;
  private int holds;

  SpatialIndex(Storage storage, Workers workers, Space space, Torus torus) {
    this.space = space;
    this.workers = workers;
    axes = new Axes(storage.types, space);
    filter = new QueryFilter(storage.types, space.filter());
    matching = storage.queries.cache(filter);
    grid = new Grid(axes.count, space.cell(), torus);
    copies = new Copies(storage, space, grid.sorted);
    freshness =
        new Freshness(
            storage,
            filter,
            Stream.concat(Stream.of(axes.type), Arrays.stream(copies.types))
                .distinct()
                .toArray(StoredType[]::new));
  }

  /**
   * Returns what one cursor of a method searches. The method calls {@link #refresh} as it begins.
   */
  public Neighbours newFinder() {
    return new Finder(this, copies);
  }

  /** Builds the index again if its entities have changed. Methods that overlap may each call it. */
  public synchronized void refresh() {
    isUsedSinceCleanUp = true;
    int chunks = matching.refresh();
    if (holds == 0 && !freshness.holdsFor(matching.chunks(), chunks)) {
      freshness.forget();
      build(chunks);
      freshness.noteCopied(matching.chunks(), chunks);
    }
  }

  /** Keeps the index as it is until {@link #letGo}, while a search runs a test that may write. */
  void hold() {
    holds++;
  }

  void letGo() {
    holds--;
  }

  /**
   * Lets go of copies that are neither used nor current, which may hold the objects of the dead.
   */
  void releaseSpareMemory() {
    if (!isUsedSinceCleanUp && grid.sorted.size != 0) {
      int chunks = matching.refresh();
      if (!freshness.holdsFor(matching.chunks(), chunks)) {
        freshness.forget();
        build(0);
      }
    }
    isUsedSinceCleanUp = false;
  }

  private void build(int chunks) {
    chunkStarts.clear();
    int size = 0;
    for (int i = 0; i < chunks; i++) {
      chunkStarts.add(size);
      size += filter.count(matching.chunks()[i]);
    }
    chunkStarts.add(size);
    grid.given.resize(size);
    int parts = (size + POINTS_PER_PART - 1) / POINTS_PER_PART;
    boolean shares = workers.hasHelpers() && size >= 2 * POINTS_PER_PART && workers.mayShare();
    run(list, chunks, shares);
    grid.begin();
    run(locate, parts, shares);
    grid.sort();
    copies.reset();
    for (int i = 0; i < chunks; i++) {
      copies.takeShared(matching.chunks()[i]);
    }
    run(copy, parts, shares);
  }

  private void run(Task task, int parts, boolean shares) {
    try {
      if (shares) {
        FanOut.run(workers, 0, parts, task);
      }
      for (int part = 0; !shares && part < parts; part++) {
        task.run(part);
      }
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable checked) {
      throw new AssertionError("No user code runs in a build", checked);
    }
  }

  private void list(int index) {
    StoredChunk chunk = matching.chunks()[index];
    Points given = grid.given;
    int from = chunkStarts.get(index);
    int to = chunkStarts.get(index + 1);
    if (filter.testsRows()) {
      filter.pick(chunk, 0, chunk.size, given.places, from);
      for (int i = from; i < to; i++) {
        given.entities[i] = chunk.entities[given.places[i]];
        given.places[i] = chunk.place(given.places[i]);
      }
    } else {
      System.arraycopy(chunk.entities, 0, given.entities, from, chunk.size);
      for (int i = from, place = chunk.place(0); i < to; i++) {
        given.places[i] = place++;
      }
    }
    listAxis(chunk, 0, grid.torus.width(), from, to);
    listAxis(chunk, 1, grid.torus.height(), from, to);
    if (given.hasDepth()) {
      listAxis(chunk, 2, grid.torus.depth(), from, to);
    }
  }

  private void listAxis(StoredChunk chunk, int axis, float length, int from, int to) {
    Points given = grid.given;
    float[] stored = axes.in(chunk, axis);
    boolean isPicked = filter.testsRows();
    for (int i = from; i < to; i++) {
      float coordinate =
          stored[isPicked ? chunk.valueRow(Table.row(given.places[i]), axes.type) : i - from];
      if (!Float.isFinite(coordinate)) {
        throw axes.notFinite(given.entities[i], axis, coordinate);
      }
      given.coordinates[i * given.dimensions + axis] = Torus.fold(coordinate, length);
    }
  }

  private void locate(int part) {
    grid.locate(part * POINTS_PER_PART, endOf(part));
  }

  private void copy(int part) {
    grid.gather(part * POINTS_PER_PART, endOf(part));
    copies.takeFragments(part * POINTS_PER_PART, endOf(part));
  }

  private int endOf(int part) {
    return Math.min(grid.given.size, (part + 1) * POINTS_PER_PART);
  }
}
