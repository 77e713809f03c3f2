package dev.phalanx.host.internal.kind;

import dev.phalanx.host.config.HostConfig;

/** A sound is a backend object that is heard. */
final class SoundRules implements KindRules {
  @Override
  public boolean livesInBackend(HostConfig config) {
    return true;
  }
}
