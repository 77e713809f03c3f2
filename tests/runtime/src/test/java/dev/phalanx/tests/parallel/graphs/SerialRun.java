package dev.phalanx.tests.parallel.graphs;

import static dev.phalanx.tests.parallel.graphs.Blueprint.NOTHING;
import static dev.phalanx.tests.parallel.graphs.Monitor.mix;

import dev.phalanx.annotations.Phase;
import dev.phalanx.tests.parallel.graphs.Blueprint.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A random world in plain arrays, and a list of processors run over it one after another. */
final class SerialRun {
  final boolean[][] has;
  final long[][] values;
  final boolean[][] tags;

  private final List<Runnable> commands = new ArrayList<>();
  private long ledger;

  SerialRun(Random random, int entities) {
    has = new boolean[entities][Blueprint.FRAGMENTS];
    values = new long[entities][];
    tags = new boolean[entities][];
    for (int entity = 0; entity < entities; entity++) {
      // Most have everything, so that some chunks are large enough to be split.
      int lacks = random.nextInt(3 * Blueprint.FRAGMENTS);
      for (int fragment = 0; fragment < Blueprint.FRAGMENTS; fragment++) {
        has[entity][fragment] = fragment != lacks;
      }
      values[entity] = random.longs(Blueprint.FRAGMENTS).toArray();
      tags[entity] = new boolean[] {random.nextBoolean(), random.nextBoolean()};
    }
  }

  void tick(List<Blueprint> list) {
    for (Phase phase : Phase.values()) {
      list.stream().filter(processor -> processor.phase() == phase).forEach(this::run);
      flush();
    }
  }

  private void run(Blueprint processor) {
    IntStream.range(0, has.length)
        .filter(entity -> matches(processor, entity))
        .forEach(entity -> visit(processor, entity));
    if (processor.flushAfter()) {
      flush();
    }
  }

  private boolean matches(Blueprint p, int entity) {
    return Stream.concat(p.reads().stream(), p.writes().stream())
            .allMatch(fragment -> has[entity][fragment])
        && (p.allTag() == NOTHING || tags[entity][p.allTag()])
        && (p.noneTag() == NOTHING || !tags[entity][p.noneTag()]);
  }

  private void visit(Blueprint p, int entity) {
    long x = p.id();
    for (int fragment : p.reads()) {
      x = mix(x, values[entity][fragment]);
    }
    int partner = Monitor.partnerOf(entity, has.length);
    if (p.lookup() != NOTHING && has[partner][p.lookup()]) {
      if (p.writesLookup()) {
        values[partner][p.lookup()] = mix(values[partner][p.lookup()], x);
      } else {
        x = mix(x, values[partner][p.lookup()]);
      }
    }
    if (p.ledger() == Use.READ) {
      x = mix(x, ledger);
    }
    for (int fragment : p.writes()) {
      x = mix(x, values[entity][fragment]);
      values[entity][fragment] = x;
    }
    if (p.ledger() == Use.WRITE) {
      ledger += x;
    }
    boolean adds = x % 9 == 0;
    if (p.toggles() != NOTHING && (adds || x % 7 == 0)) {
      commands.add(() -> tags[entity][p.toggles()] = adds);
    }
  }

  private void flush() {
    commands.forEach(Runnable::run);
    commands.clear();
  }
}
