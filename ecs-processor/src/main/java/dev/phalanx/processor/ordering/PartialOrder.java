package dev.phalanx.processor.ordering;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A growing order that is always transitively closed and never has a cycle. */
final class PartialOrder {
  private final Digraph later = new Digraph();
  private final Digraph earlier = new Digraph();

  boolean precedes(int first, int second) {
    return later.has(first, second);
  }

  /** The candidates that are neither this node nor ordered against it. */
  BitSet openAgainst(int node, BitSet candidates) {
    BitSet open = Bits.minus(candidates, later.from(node));
    open.andNot(earlier.from(node));
    open.clear(node);
    return open;
  }

  /** Puts one node before another, or returns false if that would close a cycle. */
  boolean tryAdd(int first, int second) {
    if (first == second || precedes(second, first)) {
      return false;
    }
    if (!precedes(first, second)) {
      // Only rows that gain a bit are touched, so all additions together cost n squared unions.
      BitSet heads = Bits.minus(earlier.from(first), earlier.from(second));
      BitSet tails = Bits.minus(later.from(second), later.from(first));
      heads.set(first);
      tails.set(second);
      for (int head : Bits.ascending(heads)) {
        later.from(head).or(tails);
      }
      for (int tail : Bits.ascending(tails)) {
        earlier.from(tail).or(heads);
      }
    }
    return true;
  }

  /** Lists the nodes, always taking the lowest whose predecessors are all placed. */
  List<Integer> list(BitSet nodes) {
    List<Integer> list = new ArrayList<>();
    BitSet waiting = Bits.copy(nodes);
    while (!waiting.isEmpty()) {
      int next = waiting.nextSetBit(0);
      while (earlier.from(next).intersects(waiting)) {
        next = waiting.nextSetBit(next + 1);
      }
      waiting.clear(next);
      list.add(next);
    }
    return list;
  }
}
