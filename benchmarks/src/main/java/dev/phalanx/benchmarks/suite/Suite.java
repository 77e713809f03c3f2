package dev.phalanx.benchmarks.suite;

import java.util.List;
import java.util.stream.Stream;

/** Every row and every target. */
public final class Suite {
  private static final List<Row> CORE =
      join(
          Stream.of(
              CoreRows.iteration(),
              CoreRows.access(),
              CoreRows.structure(),
              CoreRows.scheduling(),
              CoreRows.snapshots()));
  private static final List<Row> GAME =
      join(
          Stream.of(
              GameRows.hosts(),
              GameRows.battle(),
              GameRows.debugger(),
              GameRows.crowds(),
              GameRows.replication()));
  private static final List<Row> FOOTPRINT =
      join(Stream.of(FootprintRows.scale(), FootprintRows.allocation(), FootprintRows.footprint()));

  public static final List<Row> ROWS = join(Stream.of(CORE, GAME, FOOTPRINT));

  /** Without the whole games, which take long to warm up. */
  public static final List<Row> SHORT = join(Stream.of(CORE, FOOTPRINT));

  private Suite() {}

  private static List<Row> join(Stream<List<Row>> groups) {
    return groups.flatMap(List::stream).toList();
  }
}
