package dev.phalanx.host.config;

import dev.phalanx.annotations.SharedFragment;

/** An object of the game's engine, such as a banner or a decal. */
@SharedFragment
public record ActorConfig(HostSettings settings) implements HostConfig {
  @Override
  public HostKind kind() {
    return HostKind.ACTOR;
  }
}
