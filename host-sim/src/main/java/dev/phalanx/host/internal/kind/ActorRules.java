package dev.phalanx.host.internal.kind;

import dev.phalanx.host.config.HostConfig;

/** An actor is a backend object that is seen, such as a banner. */
final class ActorRules implements KindRules {
  @Override
  public boolean livesInBackend(HostConfig config) {
    return true;
  }
}
