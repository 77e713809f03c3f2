package dev.phalanx.gameplay.replication;

import dev.phalanx.Entities;
import org.jspecify.annotations.Nullable;

/** What one client has, or is about to get. */
final class Bubble {
  final Members members;
  final Sightings sightings = new Sightings();
  final Outbox outbox = new Outbox();

  /** Where the viewer was last seen. */
  final Place centre = new Place();

  /** Where the viewer is now, which may be nowhere. */
  final Place viewerPlace = new Place();

  @Nullable Tracked viewer;

  /** How many of the client's signals the game has handled. */
  long handled;

  /** Null before the first frame. */
  @Nullable Head sentHead;

  private final Registry registry;

  Bubble(Registry registry) {
    this.registry = registry;
    members = new Members(registry);
  }

  void follow(long entity, Locator locator) {
    viewer = registry.exchange(viewer, entity);
    locator.read(entity, viewerPlace);
    if (viewerPlace.isFinite() || entity == Entities.NONE) {
      centre.set(viewerPlace.x, viewerPlace.y, viewerPlace.z);
    }
  }

  @Nullable Member memberOf(@Nullable Tracked tracked) {
    return tracked == null ? null : members.of(tracked.entity);
  }

  void release() {
    members.clear();
    outbox.clear();
    viewer = registry.exchange(viewer, Entities.NONE);
  }
}
