package dev.phalanx.gameplay.replication;

import dev.phalanx.Entities;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities that one client has, or is about to get, in the order of their turns. */
final class Bubble {
  /** An entity in a bubble. */
  static final class Member {
    final Tracked tracked;

    /** A copy, so that one which is not due costs no look at {@link #tracked}. */
    final int row;

    /** What the client has of it, or null until it is added. */
    @Nullable Values sent;

    /** The update in which it last had its turn. */
    long turnAt;

    private Member(Tracked tracked) {
      this.tracked = tracked;
      row = tracked.row;
    }
  }

  final int number;
  final List<Member> members = new ArrayList<>();

  /** Where the viewer was last seen. */
  final Place centre = new Place();

  @Nullable Tracked viewer;

  /** The viewer's id as the client has it, or -1 before the first frame. */
  long sentViewer = -1;

  private final Registry registry;
  private final Place seen = new Place();

  Bubble(int number, Registry registry) {
    this.number = number;
    this.registry = registry;
  }

  void follow(long entity, Locator locator) {
    viewer = registry.exchange(viewer, entity);
    locator.read(entity, seen);
    if (seen.isFinite() || entity == Entities.NONE) {
      centre.set(seen.x, seen.y, seen.z);
    }
  }

  boolean holds(@Nullable Tracked tracked) {
    return tracked != null && tracked.bubbles.get(number);
  }

  void admit(long entity) {
    if (!holds(registry.ofEntity(entity))) {
      members.add(new Member(registry.enter(entity, number)));
    }
  }

  void release() {
    members.forEach(member -> registry.leave(member.tracked, number));
    members.clear();
    viewer = registry.exchange(viewer, Entities.NONE);
  }
}
