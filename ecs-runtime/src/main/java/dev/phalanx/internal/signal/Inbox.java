package dev.phalanx.internal.signal;

import dev.phalanx.internal.pace.Pace;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.ProcessorType;

/** The signals that one receiver has yet to get. */
public final class Inbox {
  /** A position that no sender is before. */
  static final int NOT_RUN = -1;

  public final ProcessorType processor;
  final Pace pace;
  public final String method;
  public final StoredType type;
  public final SignalQueue queue = new SignalQueue();

  /**
   * The receiver's place in the schedule if it has run since the last delivery. It then read all
   * earlier senders' outboxes itself.
   */
  int ranAt = NOT_RUN;

  /** The backlog before the delivery that is under way. */
  int sizeBefore;

  Inbox(ProcessorType processor, Pace pace, String method, StoredType type) {
    this.pace = pace;
    this.processor = processor;
    this.method = method;
    this.type = type;
  }

  public void markRan(int position) {
    ranAt = position;
  }
}
