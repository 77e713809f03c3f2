package dev.phalanx.processor.ordering;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A directed graph over small numbers. Every search breaks ties by number, and none recurses. */
final class Digraph {
  private final List<BitSet> successors = new ArrayList<>();

  /** The nodes that edges from this one lead to. Changing the set changes the graph. */
  BitSet from(int node) {
    while (successors.size() <= node) {
      successors.add(new BitSet(0));
    }
    return successors.get(node);
  }

  void add(int source, int target) {
    from(source).set(target);
  }

  boolean has(int source, int target) {
    return from(source).get(target);
  }

  /** Searches breadth first, reaching any node but going on only from those in {@code through}. */
  Walk walk(int source, BitSet through) {
    BitSet reached = new BitSet();
    Map<Integer, Integer> cameFrom = new HashMap<>();
    Deque<Integer> queue = new ArrayDeque<>(List.of(source));
    while (!queue.isEmpty()) {
      int node = queue.remove();
      for (int next : Bits.ascending(Bits.minus(from(node), reached))) {
        reached.set(next);
        cameFrom.put(next, node);
        if (through.get(next)) {
          queue.add(next);
        }
      }
    }
    return new Walk(source, reached, cameFrom);
  }

  /** What a search found. It reaches its source only around a cycle. */
  record Walk(int source, BitSet reached, Map<Integer, Integer> cameFrom) {
    /** A shortest path to a reached node, with both its ends. */
    List<Integer> pathTo(int target) {
      Deque<Integer> path = new ArrayDeque<>(List.of(target));
      do {
        path.addFirst(requireNonNull(cameFrom.get(path.getFirst())));
      } while (path.getFirst() != source);
      return List.copyOf(path);
    }
  }

  /** The strongly connected components among these nodes that hold a cycle. */
  List<BitSet> tangles(BitSet among) {
    int[] nodes = Bits.ascending(among);
    Digraph closure = new Digraph();
    for (int node : nodes) {
      closure.from(node).or(Bits.and(from(node), among));
    }
    for (int middle : nodes) {
      for (int node : nodes) {
        if (closure.has(node, middle)) {
          closure.from(node).or(closure.from(middle));
        }
      }
    }
    List<BitSet> tangles = new ArrayList<>();
    BitSet seen = new BitSet();
    for (int node : nodes) {
      if (!seen.get(node) && closure.has(node, node)) {
        BitSet tangle = new BitSet();
        closure.from(node).stream().filter(other -> closure.has(other, node)).forEach(tangle::set);
        seen.or(tangle);
        tangles.add(tangle);
      }
    }
    return tangles;
  }

  /** A shortest cycle of a tangle, which starts and ends at the cycle's highest node. */
  List<Integer> shortestCycle(BitSet tangle) {
    List<Integer> shortest = List.of();
    for (int node : Bits.descending(tangle)) {
      List<Integer> cycle = walk(node, tangle).pathTo(node);
      if (shortest.isEmpty() || cycle.size() < shortest.size()) {
        shortest = cycle;
      }
    }
    return shortest;
  }
}
