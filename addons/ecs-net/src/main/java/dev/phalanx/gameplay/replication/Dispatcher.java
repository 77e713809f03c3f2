package dev.phalanx.gameplay.replication;

import dev.phalanx.Entities;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the server's signals until an update has found who sees what, and then hands them out. */
final class Dispatcher {
  private static final class Posted {
    final long entity;
    final @Nullable Bubble only;
    // Held, so that they still have the ids that the bytes give them if they enter a bubble.
    final List<Tracked> named = new ArrayList<>();
    byte[] bytes = {};

    Posted(long entity, @Nullable Bubble only) {
      this.entity = entity;
      this.only = only;
    }
  }

  private final SignalTypes types;
  private final Registry registry;
  private final Locator locator;
  private final List<Posted> waiting = new ArrayList<>();

  Dispatcher(SignalTypes types, Registry registry, Locator locator) {
    this.types = types;
    this.registry = registry;
    this.locator = locator;
  }

  /** Takes a signal for one bubble or, given null, for all. */
  void post(long entity, Object signal, @Nullable Bubble only, boolean canArrive) {
    Posted posted = new Posted(entity, only);
    boolean isKept = false;
    try {
      posted.bytes =
          types.encode(
              signal, Protocol.MAX_SERVER_SIGNAL_BYTES, e -> registry.holdIn(posted.named, e));
      isKept = canArrive && waiting.add(posted);
    } finally {
      if (!isKept) {
        posted.named.forEach(registry::release);
      }
    }
  }

  /** Must come between discovery and packing. */
  void handOut(List<Bubble> bubbles, long update) {
    for (Posted posted : waiting) {
      Tracked addressee = registry.ofEntity(posted.entity);
      if (posted.entity == Entities.NONE
          || (addressee != null && !locator.hasHiddenType(posted.entity))) {
        for (Bubble bubble : posted.only == null ? bubbles : List.of(posted.only)) {
          offer(posted, addressee, bubble, update);
        }
      }
      posted.named.forEach(registry::release);
    }
    waiting.clear();
  }

  private static void offer(Posted posted, @Nullable Tracked tracked, Bubble bubble, long update) {
    Member addressee = bubble.memberOf(tracked);
    // One that leaves only in this update still counts, so that clients hear why it died.
    if (tracked != null && (addressee == null || isLongOut(addressee, bubble, update))) {
      return;
    }
    List<Member> concerned = new ArrayList<>();
    if (addressee != null) {
      concerned.add(addressee);
    }
    for (Tracked named : posted.named) {
      Member member = bubble.memberOf(named);
      if (member != null) {
        concerned.add(member);
      }
    }
    bubble.outbox.add(new Outbox.Entry(posted.bytes, addressee, concerned, update));
  }

  private static boolean isLongOut(Member member, Bubble bubble, long update) {
    return member.outsideAt == update - 1 && bubble.members.isOutside(member);
  }
}
