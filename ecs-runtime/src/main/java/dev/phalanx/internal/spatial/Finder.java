package dev.phalanx.internal.spatial;

import dev.phalanx.internal.grid.NearestSearch;
import dev.phalanx.internal.grid.Points;
import dev.phalanx.internal.grid.RadiusSearch;
import dev.phalanx.internal.grid.Torus;
import dev.phalanx.internal.names.SourceName;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Neighbours;
import dev.phalanx.spi.Space;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One cursor's searches of an index. Its rows are the index's sorted points. */
sealed class Finder implements Neighbours permits DirectFinder {
  private final Copies copies;
  private final Points points;
  private final Space space;
  private final Torus torus;
  private final boolean wraps;
  private final RadiusSearch within;
  private final NearestSearch nearest;
  private boolean isNearest;
  private float x;
  private float y;
  private float z;

  Finder(SpatialIndex index, Copies copies) {
    this.copies = copies;
    points = copies.points;
    space = index.space;
    torus = index.grid.torus;
    wraps = torus.wraps();
    within = new RadiusSearch(index.grid);
    nearest = new NearestSearch(index.grid);
  }

  @Override
  public int within(float x, float y, float z, float radius) {
    centreOn(x, y, z, radius);
    isNearest = false;
    return within.run(this.x, this.y, this.z, radius);
  }

  @Override
  public int nearest(float x, float y, float z, float radius, int k, @Nullable IntPredicate test) {
    if (k < 0) {
      throw refusal("for the " + k + " nearest. Ask for zero or more.");
    }
    centreOn(x, y, z, radius);
    isNearest = true;
    return nearest.run(this.x, this.y, this.z, radius, k, test);
  }

  @Override
  public final int[] rows() {
    return isNearest ? nearest.hits : within.hits;
  }

  @Override
  public final long entity(int row) {
    return points.entities[row];
  }

  @Override
  public final float dx(int row) {
    return shortWay(points.coordinate(row, 0) - x, torus.width());
  }

  @Override
  public final float dy(int row) {
    return shortWay(points.coordinate(row, 1) - y, torus.height());
  }

  @Override
  public final float dz(int row) {
    return points.hasDepth() ? shortWay(points.coordinate(row, 2) - z, torus.depth()) : 0;
  }

  @Override
  public final int edition() {
    return copies.edition;
  }

  @Override
  public final FieldColumn column(int value) {
    return copies.column(value);
  }

  @Override
  public final boolean has(int value, int row) {
    return copies.has(value, row);
  }

  @Override
  public final @Nullable Object shared(int value, int row) {
    return copies.shared(value, row);
  }

  @Override
  public final void releaseSpareMemory() {
    within.releaseSpareMemory();
    nearest.releaseSpareMemory();
  }

  private float shortWay(float difference, float length) {
    return wraps ? difference + Torus.shift(difference, length) : difference;
  }

  private void centreOn(float x, float y, float z, float radius) {
    // Zero times a finite number is zero, and times any other is NaN.
    if (!(radius >= x * 0 + y * 0 + z * 0)) {
      throw badSearch(x, y, z, radius);
    }
    this.x = wraps ? Torus.fold(x, torus.width()) : x;
    this.y = wraps ? Torus.fold(y, torus.height()) : y;
    this.z = wraps ? Torus.fold(z, torus.depth()) : z;
  }

  private RuntimeException badSearch(float x, float y, float z, float radius) {
    return refusal(
        radius >= 0
            ? "around ("
                + x
                + ", "
                + y
                + (points.hasDepth() ? ", " + z : "")
                + "). Give finite coordinates."
            : "with a radius of " + radius + ". Give zero or more.");
  }

  private RuntimeException refusal(String how) {
    return new IllegalArgumentException(SourceName.simple(space.query()) + " was searched " + how);
  }
}
