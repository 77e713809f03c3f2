package dev.phalanx.benchmarks.suite;

import java.util.List;
import java.util.stream.Stream;

/** Every row and every target. */
public final class Suite {
  private static final List<Row> GAMES =
      join(
          Stream.of(
              GameRows.units(),
              GameRows.crowds(),
              GameRows.battle(),
              GameRows.layers(),
              SessionRows.rollback(),
              SessionRows.bytes()));
  private static final List<Row> EXTRAS =
      join(
          Stream.of(
              ExtraRows.loops(),
              ExtraRows.threads(),
              ExtraRows.battle(),
              SessionRows.largerRollback(),
              ExtraRows.replication(),
              ExtraRows.scale()));

  /** Without the games, which take long to warm up. */
  public static final List<Row> SHORT =
      join(
          Stream.of(
              CoreRows.loops(),
              CoreRows.structure(),
              FootprintRows.allocation(),
              FootprintRows.memory()));

  /** What runs unless rows are named. */
  public static final List<Row> USUAL = join(Stream.of(GAMES, SHORT));

  public static final List<Row> ROWS = join(Stream.of(USUAL, EXTRAS));

  private Suite() {}

  private static List<Row> join(Stream<List<Row>> groups) {
    return groups.flatMap(List::stream).toList();
  }
}
