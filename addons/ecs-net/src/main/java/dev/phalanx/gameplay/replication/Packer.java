package dev.phalanx.gameplay.replication;

import dev.phalanx.Tick;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.net.wire.FrameWriter;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a client's state frames. The members of a bubble take turns: the first whose record does
 * not fit ends the frame and is first in the next, so adds, removes and far entities all get one.
 * Signals, and the members that they concern, go first, with up to half the budget.
 */
final class Packer {
  private final Layout layout;
  private final Terms terms;
  private final Delta delta;
  private final Prefetcher prefetcher;
  private final StateReader reader;
  private final Owners owners;
  private final int budget;
  private final Values nothing;
  private final FrameWriter out = new FrameWriter();
  private int[] due = {};
  private long update;
  private long tick;
  private long micros;
  // A record that starts here is kept whatever its size.
  private int firstRecordAt;
  private boolean isFull;

  Packer(
      Inspector inspector,
      Layout layout,
      Terms terms,
      StateReader reader,
      Owners owners,
      int budget) {
    this.layout = layout;
    this.terms = terms;
    prefetcher = new Prefetcher(inspector, layout);
    this.reader = reader;
    this.owners = owners;
    this.budget = budget;
    delta = new Delta(layout, terms);
    nothing = new Values(layout);
  }

  void beginUpdate(long update, Tick clock) {
    this.update = update;
    tick = clock.index();
    micros = Math.round(clock.time() * 1e6);
    reader.beginUpdate(update);
    owners.checkForRestore();
  }

  /**
   * Returns the next frame, or null if there is nothing to say and no heartbeat is due. A client
   * that may not be sent to still loses the members that left before it heard of them, so its
   * bubble stays bounded.
   */
  @Nullable ByteBuffer pack(Bubble bubble, boolean maySend, boolean isBeatDue) {
    Head head =
        new Head(tick, micros, bubble.viewer == null ? 0 : bubble.viewer.id, bubble.handled);
    Head before = bubble.sentHead == null ? Head.ZERO : bubble.sentHead;
    out.begin(Protocol.STATE);
    if (bubble.sentHead == null) {
      terms.write(out);
    }
    head.write(before, out);
    int headSize = out.size();
    firstRecordAt = headSize;
    isFull = !maySend;
    if (maySend && head.handled() != before.handled()) {
      writeViewer(bubble);
    }
    writeSignals(bubble);
    writeMembers(bubble);
    if (!maySend || (out.size() == headSize && head.equals(bubble.sentHead) && !isBeatDue)) {
      return null;
    }
    bubble.sentHead = head;
    return out.end();
  }

  /** A client that predicts must learn what its inputs did in the frame that acknowledges them. */
  private void writeViewer(Bubble bubble) {
    Member viewer = bubble.memberOf(bubble.viewer);
    if (viewer != null) {
      catchUp(viewer, bubble, update);
      // Otherwise a stream of inputs could keep all else out of a small budget.
      if (out.size() + layout.maxFrameBytes <= Protocol.MAX_STATE_BYTES / 2) {
        firstRecordAt = out.size();
      }
    }
  }

  private void writeSignals(Bubble bubble) {
    Outbox outbox = bubble.outbox;
    int end = out.size() + budget / 2;
    for (Outbox.Entry next = outbox.first(); next != null && out.size() < end; ) {
      for (Member member : next.concerned) {
        catchUp(member, bubble, next.update);
      }
      if (isFull) {
        return;
      }
      Member addressee = next.addressee;
      if (addressee == null || addressee.sent != null) {
        int start = beginRecord(addressee == null ? 0 : addressee.tracked.id, Protocol.SIGNAL);
        out.raw(next.bytes);
        if (!fits(start)) {
          return;
        }
      }
      outbox.removeFirst();
      next = outbox.first();
    }
  }

  /** Gives a member a turn out of order, unless it has had one since an update. */
  private void catchUp(Member member, Bubble bubble, long since) {
    if (!isFull
        && !member.isGone
        && bubble.members.turnOf(member) < since
        && !bubble.members.isOutside(member)) {
      writeValues(member, bubble);
    }
  }

  private void writeMembers(Bubble bubble) {
    Members members = bubble.members;
    if (due.length <= members.rows()) {
      due = new int[2 * members.rows() + 1];
    }
    int count = members.pickDue(update, due);
    for (int i = 0; i < count; i++) {
      if (i % Prefetcher.BATCH == 0 && !isFull) {
        prefetcher.run(members, due, i, Math.min(count - i, Prefetcher.BATCH));
      }
      boolean hadRoom = !isFull;
      Member member = members.at(due[i]);
      if (members.isOutside(member)) {
        seeOff(member, members);
      } else if (hadRoom) {
        writeValues(member, bubble);
      }
      if (hadRoom && isFull) {
        members.putFirstInLine(due[i]);
      }
    }
  }

  private void seeOff(Member member, Members members) {
    member.outsideAt = update;
    if (member.sent == null
        || (!isFull
            && member.signals == 0
            && fits(beginRecord(member.tracked.id, Protocol.REMOVE)))) {
      members.remove(member);
    }
  }

  private void writeValues(Member member, Bubble bubble) {
    Tracked tracked = member.tracked;
    boolean isOwned = reader.hasSecrets() && owners.owns(bubble, tracked.entity);
    Values now = reader.read(tracked, isOwned);
    Values sent = member.sent;
    int start = out.size();
    if (sent == null) {
      beginRecord(tracked.id, Protocol.ADD);
      delta.write(nothing, now, out);
    } else if (tracked.changedAt > bubble.members.turnOf(member) || isOwned != member.wasOwned) {
      beginChange(member);
      if (!delta.write(sent, now, out)) {
        out.truncate(start);
      }
    }
    boolean isAtRest = out.size() == start;
    if (!isAtRest) {
      if (!fits(start)) {
        return;
      } else if (sent == null) {
        sent = new Values(layout);
        member.sent = sent;
      }
      sent.copyFrom(now);
    }
    bubble.members.noteTurn(member, update);
    member.turnMicros = micros;
    member.wasAtRest = isAtRest;
    member.wasOwned = isOwned;
  }

  // A client that interpolates cannot tell by itself how long the old values held.
  private void beginChange(Member member) {
    beginRecord(member.tracked.id, member.wasAtRest ? Protocol.RESUME : Protocol.MODIFY);
    if (member.wasAtRest) {
      out.varint(Math.max(0, (micros - member.turnMicros + 500) / 1000));
    }
  }

  private int beginRecord(long id, int operation) {
    int start = out.size();
    out.varint(id << Protocol.OPERATION_BITS | operation);
    return start;
  }

  /** Keeps the record that was just written, or takes it back and ends the frame. */
  private boolean fits(int start) {
    if (out.size() > budget && start > firstRecordAt) {
      out.truncate(start);
      isFull = true;
    }
    return !isFull;
  }
}
