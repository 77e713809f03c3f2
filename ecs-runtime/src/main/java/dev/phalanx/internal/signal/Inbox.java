package dev.phalanx.internal.signal;

import dev.phalanx.internal.storage.StoredType;

/** The signals that one receiver has yet to get. */
public final class Inbox {
  /** A position that no sender is before. */
  static final int NOT_RUN = -1;

  public final String receiver;
  public final StoredType type;
  public final boolean isPresentation;
  public final SignalQueue queue = new SignalQueue();

  /**
   * The receiver's place in the schedule if it has run since the last delivery. It then read all
   * earlier senders' outboxes itself.
   */
  int ranAt = NOT_RUN;

  /** The backlog before the delivery that is under way. */
  int sizeBefore;

  Inbox(String receiver, StoredType type, boolean isPresentation) {
    this.receiver = receiver;
    this.type = type;
    this.isPresentation = isPresentation;
  }

  public void markRan(int position) {
    ranAt = position;
  }
}
