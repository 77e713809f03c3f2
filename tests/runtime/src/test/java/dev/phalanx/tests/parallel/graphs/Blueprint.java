package dev.phalanx.tests.parallel.graphs;

import dev.phalanx.annotations.Phase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One random processor. Fragments and tags go by number, with {@link #NOTHING} for none.
 *
 * @param lookup a fragment that it reaches on each entity's partner
 * @param ledger how it takes the one subsystem
 * @param toggles a tag that it adds and removes through commands
 */
record Blueprint(
    int id,
    Loop loop,
    Phase phase,
    List<Integer> reads,
    List<Integer> writes,
    int lookup,
    boolean writesLookup,
    Use ledger,
    int allTag,
    int noneTag,
    int toggles,
    boolean mainThread,
    boolean flushAfter,
    boolean serverOnly,
    List<Integer> after) {
  static final int FRAGMENTS = 10;
  static final int TAGS = 2;
  static final int NOTHING = -1;

  enum Loop {
    ROWS,
    PARALLEL_ROWS,
    CHUNKS,
    PARALLEL_CHUNKS,
    QUERY
  }

  enum Use {
    NONE,
    READ,
    WRITE
  }

  /**
   * Returns a graph without cycles. In a layered one, data flows from lower fragments to higher and
   * that orders it; in the other, anything goes and processors waive the order of their data.
   */
  static List<Blueprint> randomGraph(Random random, int size, boolean layered) {
    List<Integer> ids = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(ids, random);
    List<Blueprint> graph = new ArrayList<>();
    ids.forEach(id -> graph.add(random(random, id, layered, graph)));
    return graph;
  }

  boolean isParallel() {
    return loop == Loop.PARALLEL_ROWS || loop == Loop.PARALLEL_CHUNKS;
  }

  private static Blueprint random(Random random, int id, boolean layered, List<Blueprint> earlier) {
    Loop loop = Loop.values()[random.nextInt(Loop.values().length)];
    boolean isParallel = loop == Loop.PARALLEL_ROWS || loop == Loop.PARALLEL_CHUNKS;
    Phase phase = random.nextInt(4) == 0 ? Phase.POST_PHYSICS : Phase.PRE_PHYSICS;
    Stream<Integer> distinct = random.ints(0, FRAGMENTS).distinct().limit(4).boxed();
    List<Integer> fragments = (layered ? distinct.sorted() : distinct).toList();
    // Plain parallel processors are the ones that fuse.
    boolean isPlain = isParallel && random.nextInt(3) != 0;
    boolean hasLookup = !isPlain && random.nextInt(3) == 0;
    boolean writesLookup = hasLookup && !isParallel && random.nextBoolean();
    Use ledger =
        isPlain || layered || random.nextInt(3) != 0
            ? Use.NONE
            : isParallel || random.nextBoolean() ? Use.READ : Use.WRITE;
    int tag = random.nextInt(TAGS);
    int filter = random.nextInt(3);
    return new Blueprint(
        id,
        loop,
        phase,
        random.nextBoolean() ? List.of(fragments.get(1)) : List.of(),
        List.of(fragments.get(2)),
        hasLookup ? fragments.get(writesLookup ? 3 : 0) : NOTHING,
        writesLookup,
        ledger,
        filter == 0 ? tag : NOTHING,
        filter == 1 ? tag : NOTHING,
        !isPlain && random.nextInt(5) == 0 ? random.nextInt(TAGS) : NOTHING,
        random.nextInt(8) == 0,
        random.nextInt(16) == 0,
        random.nextInt(8) == 0,
        earlier.stream()
            .filter(other -> !layered && other.phase == phase && random.nextInt(20) == 0)
            .map(Blueprint::id)
            .toList());
  }
}
