package dev.phalanx.gameplay.replication;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The members of one bubble, in a ring of rows that take turns. What every update asks of every
 * member is in arrays, so that one which is not due costs no cache miss.
 */
final class Members {
  // Turns that make a row due whatever its period, and never.
  private static final long LONG_AGO = Integer.MIN_VALUE;
  private static final long VACANT = Long.MAX_VALUE / 2;

  private final Registry registry;
  private final RowIndex index = new RowIndex();
  private final BitSet taken = new BitSet();
  private @Nullable Member[] members = new Member[64];
  private int[] periods = new int[64];
  private long[] turns = new long[64];
  private int lowestFree;
  private int firstInLine;

  Members(Registry registry) {
    this.registry = registry;
  }

  /** Returns how many rows are in use or lie between those. */
  int rows() {
    return taken.length();
  }

  Member at(int row) {
    return requireNonNull(members[row]);
  }

  @Nullable Member of(long entity) {
    int row = index.get(entity);
    return row == RowIndex.ABSENT ? null : members[row];
  }

  /** Puts all outside, which is where those stay that are not {@linkplain #place placed} again. */
  void forgetPlaces() {
    Arrays.fill(periods, 0, rows(), Bands.OUTSIDE);
  }

  /**
   * Gives an entity its period for this update, if it is a member or may become one, and returns
   * whether it became one.
   */
  boolean place(long entity, int period, boolean mayEnter) {
    int row = index.get(entity);
    boolean enters = row == RowIndex.ABSENT && mayEnter;
    if (enters) {
      row = add(entity);
    }
    if (row != RowIndex.ABSENT) {
      periods[row] = period;
    }
    return enters;
  }

  boolean isOutside(Member member) {
    return periods[member.row] == Bands.OUTSIDE;
  }

  /** Returns the update in which a member last had its turn. */
  long turnOf(Member member) {
    return turns[member.row];
  }

  void noteTurn(Member member, long update) {
    turns[member.row] = update;
  }

  /** Lists the rows that are due or outside, from the first in line, and returns their number. */
  int pickDue(long update, int[] into) {
    int start = Math.min(firstInLine, rows());
    return pickDue(0, start, update, into, pickDue(start, rows(), update, into, 0));
  }

  void putFirstInLine(int row) {
    firstInLine = row;
  }

  void remove(Member member) {
    member.isGone = true;
    members[member.row] = null;
    turns[member.row] = VACANT;
    taken.clear(member.row);
    lowestFree = Math.min(lowestFree, member.row);
    index.remove(member.row);
    registry.leave(member.tracked);
  }

  void clear() {
    while (rows() > 0) {
      remove(at(rows() - 1));
    }
  }

  private int pickDue(int from, int to, long update, int[] into, int before) {
    int count = before;
    for (int row = from; row < to; row++) {
      into[count] = row;
      count += (int) ((turns[row] + periods[row] - update - 1) >>> 63);
    }
    return count;
  }

  private int add(long entity) {
    int row = taken.nextClearBit(lowestFree);
    taken.set(row);
    lowestFree = row + 1;
    if (row == members.length) {
      members = Arrays.copyOf(members, 2 * row);
      periods = Arrays.copyOf(periods, 2 * row);
      turns = Arrays.copyOf(turns, 2 * row);
    }
    members[row] = new Member(registry.enter(entity), row);
    turns[row] = LONG_AGO;
    index.add(entity, row);
    return row;
  }
}
