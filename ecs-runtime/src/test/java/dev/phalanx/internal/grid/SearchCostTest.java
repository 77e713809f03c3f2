package dev.phalanx.internal.grid;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Range;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;

/**
 * Counts the points that searches look at, in layouts that would make a plain grid scan them all.
 */
class SearchCostTest {
  private static final int SIZE = 50_000;
  private static final int FEW = 600;

  private final Random random = new Random(1);
  private Grid grid = new Grid(2, 1, Torus.NONE);
  private int looks;

  /** Does what a radius search does, but only counts. */
  private final class Counter extends Search {
    Counter() {
      super(SearchCostTest.this.grid);
    }

    @Override
    void scan(int from, int to) {
      looks += to - from;
    }

    @Override
    void scanSpot(int from, int to) {
      looks += to - from;
    }

    @Override
    void visit(Block block) {
      sweep(block, -1, ALL_CELLS);
    }
  }

  @Test
  void aPileCostsNothingToThoseWhoMissItAndLittleToThoseWhoWantItsNearest() {
    build(i -> 5);
    assertThat(looksWithin(5.2f, 5.2f, 0.1f)).isEqualTo(0);
    assertThat(looksWithin(5, 5, 0)).isEqualTo(SIZE);
    assertThat(testsForNearest(5, 5, 3)).isEqualTo(3);
  }

  @Test
  void outliersLeaveTheCrowdItsCells() {
    build(i -> i % 500 == 0 ? random.nextFloat(-1e9f, 1e9f) : random.nextFloat(200));
    assertThat(grid.crowded.size()).isEqualTo(0);
    assertThat(looksWithin(100, 100, 1)).isLessThan(30);
  }

  @Test
  void farClustersGetCellsOfTheirOwn() {
    build(i -> i % 3 * 1e6f + random.nextFloat(100));
    assertThat(looksWithin(50, 50, 1)).isIn(Range.open(0, 60));
    assertThat(testsForNearest(1e6f + 50, 1e6f + 50, 3)).isLessThan(60);
  }

  @Test
  void aWideCircleCostsWhatItHolds() {
    build(i -> random.nextFloat(1e6f));
    assertThat(looksWithin(5e5f, 5e5f, 5_000)).isIn(Range.open(0, 40));
    // Its square covers half of the points, and the circle itself hardly any.
    assertThat(looksWithin(-2e6f, -2e6f, 2.83e6f)).isLessThan(FEW);
    assertThat(grid.starts.length).isLessThan(8 * SIZE);
  }

  @Test
  void theNearestAcrossAGapInALineIsFoundWithoutWalkingIt() {
    build(i -> i < SIZE / 2 ? i : i + SIZE, i -> 0);
    assertThat(testsForNearest(0.9f * SIZE, 0, 1)).isLessThan(200);
  }

  @Test
  void eachImageOnATorusKeepsToItsHalf() {
    grid = new Grid(2, 1, new Torus(1_000, 1_000, Float.POSITIVE_INFINITY));
    build(i -> random.nextFloat(100));
    assertThat(looksWithin(950, 50, Float.POSITIVE_INFINITY)).isIn(Range.closed(SIZE, SIZE + FEW));
  }

  private int looksWithin(float x, float y, float radius) {
    looks = 0;
    Counter counter = new Counter();
    counter.start(x, y, 0, radius);
    counter.visitImages();
    return looks;
  }

  private int testsForNearest(float x, float y, int k) {
    looks = 0;
    assertThat(
            new NearestSearch(grid).run(x, y, 0, Float.POSITIVE_INFINITY, k, point -> ++looks > 0))
        .isEqualTo(k);
    return looks;
  }

  private void build(IntToDoubleFunction coordinate) {
    build(coordinate, coordinate);
  }

  private void build(IntToDoubleFunction x, IntToDoubleFunction y) {
    grid.given.resize(SIZE);
    for (int i = 0; i < SIZE; i++) {
      grid.given.coordinates[2 * i] = (float) x.applyAsDouble(i);
      grid.given.coordinates[2 * i + 1] = (float) y.applyAsDouble(i);
      grid.given.entities[i] = (long) SIZE - i;
    }
    grid.begin();
    grid.locate(0, SIZE);
    grid.sort();
    grid.gather(0, SIZE);
  }
}
