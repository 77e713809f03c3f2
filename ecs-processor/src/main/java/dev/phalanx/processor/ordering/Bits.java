package dev.phalanx.processor.ordering;

import java.util.BitSet;

/** Set algebra that leaves its arguments alone. */
final class Bits {
  private Bits() {}

  static BitSet copy(BitSet set) {
    BitSet result = new BitSet();
    result.or(set);
    return result;
  }

  static BitSet and(BitSet left, BitSet right) {
    BitSet result = copy(left);
    result.and(right);
    return result;
  }

  static BitSet or(BitSet left, BitSet right) {
    BitSet result = copy(left);
    result.or(right);
    return result;
  }

  static BitSet minus(BitSet left, BitSet right) {
    BitSet result = copy(left);
    result.andNot(right);
    return result;
  }

  static int[] ascending(BitSet set) {
    int[] members = new int[set.cardinality()];
    int member = -1;
    for (int i = 0; i < members.length; i++) {
      member = set.nextSetBit(member + 1);
      members[i] = member;
    }
    return members;
  }

  static int[] descending(BitSet set) {
    int[] members = new int[set.cardinality()];
    int member = set.length();
    for (int i = 0; i < members.length; i++) {
      member = set.previousSetBit(member - 1);
      members[i] = member;
    }
    return members;
  }
}
