package dev.phalanx.spi;

import static java.util.Objects.requireNonNull;

import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The base of a spatial query's generated {@code Near}. A search starts a walk, and {@link #next}
 * goes from neighbour to neighbour.
 */
public abstract class NearCursor extends Accessor {
  private static final int NO_ROW = -1;

  /** How many walks get views of their own, so that a view which is kept from one of them fails. */
  private static final int TRIALS = 100;

  private final Neighbours neighbours;
  private final IntPredicate rowTest = this::passes;
  private @Nullable Predicate<NearCursor> test;
  private int[] rows = {};
  private int count;
  private int walked;
  private int row = NO_ROW;
  private int edition = -1;
  private int trials = TRIALS;

  /** For generated subclasses. */
  protected NearCursor(Neighbours neighbours) {
    this.neighbours = neighbours;
  }

  final void reopen() {
    isClosed = false;
    keepViewsCurrent();
  }

  final void shut() {
    endWalk();
    neighbours.releaseSpareMemory();
    rows = neighbours.rows();
    isClosed = true;
  }

  /** Goes to the next neighbour of the latest search, and returns whether there is one. */
  public final boolean next() {
    if (walked < count) {
      row = rows[walked++];
      return true;
    }
    endWalk();
    return false;
  }

  /** Returns the neighbour. */
  public final long entity() {
    return neighbours.entity(row());
  }

  /** Returns the neighbour's x less that of the search. On a torus it goes the short way round. */
  public final float dx() {
    return neighbours.dx(row());
  }

  /** Returns the same for y. */
  public final float dy() {
    return neighbours.dy(row());
  }

  /** Returns the square of the neighbour's distance from the centre of the search. */
  public final float distanceSquared() {
    float dx = dx();
    float dy = dy();
    float dz = dzOf(this);
    return dx * dx + dy * dy + dz * dz;
  }

  /** Replaces each view, by {@link #renew}, with one of these neighbours' columns. */
  protected abstract void renewViews(Neighbours neighbours);

  /** Closes a view, if there is one yet, and returns its replacement. */
  protected static <V extends Cursor> V renew(@Nullable V view, V replacement) {
    if (view != null) {
      Cursors.close(view);
    }
    return replacement;
  }

  /** Starts a walk over the entities within a radius. */
  protected final void findWithin(float x, float y, float z, float radius) {
    endWalk();
    startWalk(neighbours.within(x, y, z, radius));
  }

  /** Starts a walk over the nearest entities. */
  protected final void findNearest(float x, float y, float z, float radius, int k) {
    endWalk();
    startWalk(neighbours.nearest(x, y, z, radius, k, null));
  }

  /** Starts a walk over the nearest entities that pass a test of this cursor. */
  @SuppressWarnings("unchecked") // The subclass takes a test of its own class.
  protected final void findNearest(
      float x, float y, float z, float radius, int k, Predicate<?> accepts) {
    endWalk();
    test = (Predicate<NearCursor>) requireNonNull(accepts, "test is null");
    try {
      startWalk(neighbours.nearest(x, y, z, radius, k, rowTest));
    } finally {
      test = null;
      row = NO_ROW;
    }
  }

  /**
   * Returns what {@link #dx} is for z. It takes a cursor so that a query may have such a getter.
   */
  protected static float dzOf(NearCursor near) {
    return near.neighbours.dz(near.row());
  }

  /** Points a view at the neighbour. */
  protected final <V extends Cursor> V aim(V view) {
    view.row = row();
    return view;
  }

  /** Returns whether the neighbour has an optional fragment. */
  protected final boolean has(int value) {
    return neighbours.has(value, row());
  }

  /** Returns the neighbour's shared or chunk fragment, or null if it has none. */
  protected final @Nullable Object shared(int value) {
    return neighbours.shared(value, row());
  }

  private int row() {
    if (row < 0) {
      throw isClosed
          ? Cursors.stale(getClass())
          : new IllegalStateException(
              "This cursor is at no neighbour. Search with within or nearest, and read it only after next() has returned true.");
    }
    return row;
  }

  private boolean passes(int candidate) {
    row = candidate;
    keepViewsCurrent();
    return requireNonNull(test).test(this);
  }

  private void startWalk(int found) {
    // Storing a reference costs more than comparing it.
    if (rows != neighbours.rows()) {
      rows = neighbours.rows();
    }
    count = found;
    keepViewsCurrent();
  }

  private void endWalk() {
    if (isClosed || test != null) {
      throw isClosed
          ? Cursors.stale(getClass())
          : new IllegalStateException(
              "The test of nearest moved the cursor that it was given. Only read the neighbour there.");
    }
    if (trials > 0 && walked > 0) {
      trials--;
      renewViews(neighbours);
    }
    row = NO_ROW;
    walked = 0;
    count = 0;
  }

  private void keepViewsCurrent() {
    if (edition != neighbours.edition()) {
      renewViews(neighbours);
      edition = neighbours.edition();
    }
  }
}
