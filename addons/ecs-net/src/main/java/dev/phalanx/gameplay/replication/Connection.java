package dev.phalanx.gameplay.replication;

import static java.util.Objects.requireNonNull;

import dev.phalanx.net.wire.Buffers;
import dev.phalanx.net.wire.FrameWriter;
import dev.phalanx.net.wire.Inbox;
import dev.phalanx.net.wire.Reasons;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The server's end of a link: it keeps writes within the budget, and ends with a reason. */
final class Connection {
  private static final ByteBuffer NOTHING = ByteBuffer.allocate(0);

  final Link link;
  final Inbox inbox;

  /** When it was first greeted or last heard from, by {@link Patience#now}. */
  long heardAt;

  /** When it was last found writable, by the same. */
  long writableAt;

  /** When it was last written to, by {@link Patience#realNow}. */
  long writtenAt;

  /** How often the client wants to hear from the server. */
  int beatMillis;

  private ByteBuffer unsent = NOTHING;
  private @Nullable String endReason;

  Connection(Link link) {
    this.link = link;
    inbox = new Inbox(link::read);
  }

  boolean isOpen() {
    return endReason == null;
  }

  String endReason() {
    return requireNonNull(endReason);
  }

  /** Returns whether a frame that is longer than the budget is still on its way. */
  boolean isMidFrame() {
    return unsent.hasRemaining();
  }

  void write(ByteBuffer frame, int budget) throws IOException {
    if (frame.remaining() <= budget) {
      link.write(frame);
    } else {
      unsent = Buffers.flip(ByteBuffer.allocate(frame.remaining()).put(frame));
      continueFrame(budget);
    }
  }

  void continueFrame(int budget) throws IOException {
    ByteBuffer piece = Buffers.take(unsent, Math.min(budget, unsent.remaining()));
    if (!unsent.hasRemaining()) {
      unsent = NOTHING;
    }
    link.write(piece);
  }

  /** Tells the client why, if it is listening, and closes the link. */
  void end(String reason) {
    if (!isOpen()) {
      return;
    }
    String printable = Reasons.printable(reason);
    endReason = printable;
    try (link) {
      if (link.isWritable()) {
        if (isMidFrame()) {
          continueFrame(Integer.MAX_VALUE);
        }
        link.write(new FrameWriter().begin(Protocol.GOODBYE).string(printable).end());
      }
    } catch (IOException alreadyBroken) {
      // There is nobody left to tell.
    }
  }
}
