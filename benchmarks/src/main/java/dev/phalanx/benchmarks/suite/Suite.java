package dev.phalanx.benchmarks.suite;

import java.util.List;
import java.util.stream.Stream;

/** Every row and every target. */
public final class Suite {
  public static final List<Row> ROWS =
      Stream.of(
              CoreRows.iteration(),
              CoreRows.access(),
              CoreRows.structure(),
              CoreRows.scheduling(),
              CoreRows.snapshots(),
              GameRows.hosts(),
              GameRows.battle(),
              GameRows.debugger(),
              GameRows.crowds(),
              GameRows.replication(),
              FootprintRows.scale(),
              FootprintRows.allocation(),
              FootprintRows.footprint())
          .flatMap(List::stream)
          .toList();

  private Suite() {}
}
