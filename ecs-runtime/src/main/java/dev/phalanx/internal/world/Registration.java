package dev.phalanx.internal.world;

import dev.phalanx.Subscription;
import dev.phalanx.internal.access.Guard;

/** A listener or hook that can be removed. */
public final class Registration implements Subscription {
  private final Guard guard;
  private final Runnable removal;

  Registration(Guard guard, Runnable removal) {
    this.guard = guard;
    this.removal = removal;
  }

  @Override
  public void cancel() {
    if (!guard.isClosed()) {
      guard.checkAccess("Subscription.cancel");
      removal.run();
    }
  }
}
