package dev.phalanx.gameplay.replication;

import dev.phalanx.net.wire.FrameWriter;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a client's state frames. The members of a bubble are a queue: the first whose record does
 * not fit ends the frame and is first in the next, so adds, removes and far entities all get a
 * turn.
 */
final class Packer {
  private final Layout layout;
  private final Bands bands;
  private final Locator locator;
  private final StateReader reader;
  private final Registry registry;
  private final int budget;
  private final Values nothing;
  private final FrameWriter out = new FrameWriter();
  private long update;
  private int headSize;
  private boolean isFull;

  Packer(
      Layout layout,
      Bands bands,
      Locator locator,
      StateReader reader,
      Registry registry,
      int budget) {
    this.layout = layout;
    this.bands = bands;
    this.locator = locator;
    this.reader = reader;
    this.registry = registry;
    this.budget = budget;
    nothing = new Values(layout);
  }

  void beginUpdate() {
    update++;
    registry.positions.refresh(locator);
  }

  /**
   * Returns the next frame, or null if there is nothing to say. It is longer than the budget only
   * if its one record is. A client that may not be sent to still loses the members that left before
   * it heard of them, so its bubble stays bounded.
   */
  @Nullable ByteBuffer pack(Bubble bubble, long tick, boolean maySend) {
    long viewer = bubble.viewer == null ? 0 : bubble.viewer.id;
    headSize = out.begin(Protocol.STATE).varint(tick).varint(viewer).size();
    isFull = !maySend;
    List<Bubble.Member> members = bubble.members;
    int kept = 0;
    int served = 0;
    for (int i = 0; i < members.size(); i++) {
      Bubble.Member member = members.get(i);
      if (!visit(member, bubble)) {
        registry.leave(member.tracked, bubble.number);
      } else if (kept++ != i) {
        members.set(kept - 1, member);
      }
      served = isFull ? served : kept;
    }
    members.subList(kept, members.size()).clear();
    Collections.rotate(members, -served);
    if (!maySend || (out.size() == headSize && viewer == bubble.sentViewer)) {
      return null;
    }
    bubble.sentViewer = viewer;
    return out.end();
  }

  /** Writes the record that is due, if it fits, and returns whether the member stays. */
  private boolean visit(Bubble.Member member, Bubble bubble) {
    Positions positions = registry.positions;
    int period =
        positions.isEverywhere(member.row)
            ? 1
            : bands.periodAt(positions.distanceSquared(member.row, bubble.centre));
    if (period == Bands.OUTSIDE) {
      return member.sent != null && (isFull || !fits(beginRecord(member, Protocol.REMOVE)));
    }
    if (!isFull && (member.sent == null || update - member.turnAt >= period)) {
      writeValues(member);
    }
    return true;
  }

  private void writeValues(Bubble.Member member) {
    Values now = reader.read(member.tracked, update);
    Values sent = member.sent;
    if (sent == null) {
      int start = beginRecord(member, Protocol.ADD);
      Delta.write(layout, nothing, now, out);
      if (!fits(start)) {
        return;
      }
      member.sent = new Values(layout);
      member.sent.copyFrom(now);
    } else if (member.tracked.changedAt > member.turnAt) {
      int start = beginRecord(member, Protocol.MODIFY);
      if (!Delta.write(layout, sent, now, out)) {
        out.truncate(start);
      } else if (fits(start)) {
        sent.copyFrom(now);
      } else {
        return;
      }
    }
    member.turnAt = update;
  }

  private int beginRecord(Bubble.Member member, int operation) {
    int start = out.size();
    out.varint(member.tracked.id << Protocol.OPERATION_BITS | operation);
    return start;
  }

  /** Keeps the record that was just written, or takes it back and ends the frame. */
  private boolean fits(int start) {
    if (out.size() > budget && start > headSize) {
      out.truncate(start);
      isFull = true;
    }
    return !isFull;
  }
}
