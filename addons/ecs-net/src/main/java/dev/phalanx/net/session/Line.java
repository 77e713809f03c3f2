package dev.phalanx.net.session;

import dev.phalanx.gameplay.replication.Link;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import dev.phalanx.net.wire.Inbox;
import dev.phalanx.net.wire.Reasons;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One end of the link between the host and a guest. Frames wait here while it is not writable. */
final class Line {
  final Link link;

  private final Inbox inbox;
  private final ArrayDeque<ByteBuffer> waiting = new ArrayDeque<>();
  private boolean isOpen = true;

  Line(Link link) {
    this.link = link;
    inbox = new Inbox(link::read);
  }

  boolean isOpen() {
    return isOpen;
  }

  int backlog() {
    return waiting.size();
  }

  @Nullable Frame next(int maxBytes) throws IOException {
    return isOpen ? inbox.next(maxBytes) : null;
  }

  void send(FrameWriter frame) {
    waiting.add(frame.end());
  }

  /** Other lines may send the same buffers. */
  void sendAll(List<ByteBuffer> frames) {
    frames.forEach(frame -> waiting.add(frame.duplicate()));
  }

  /** Writes what the link will take, and returns the number of bytes. */
  long flush() throws IOException {
    long bytes = 0;
    while (isOpen && !waiting.isEmpty() && link.isWritable()) {
      bytes += waiting.element().remaining();
      link.write(waiting.remove());
    }
    return bytes;
  }

  /** Says goodbye. The last packets go this way too, since there is no repeating them. */
  void close(List<byte[]> lastPackets, String reason) {
    if (!isOpen) {
      return;
    }
    try (link) {
      flush();
      if (waiting.isEmpty()) {
        for (byte[] body : lastPackets) {
          link.write(Wire.frame(Wire.PACKET).raw(body).end());
        }
      }
      link.write(Wire.frame(Wire.GOODBYE).string(Reasons.printable(reason)).end());
    } catch (IOException alreadyBroken) {
      // There is nobody left to tell.
    } finally {
      isOpen = false;
      waiting.clear();
    }
  }
}
