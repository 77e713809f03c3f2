package dev.phalanx.host.config;

import dev.phalanx.annotations.SharedFragment;

/**
 * Pooled entities that the game flies. The host ends when the last of them does. Leave it
 * unattached, and let it detach if they should outlive the shooter.
 */
@SharedFragment
public record ProjectileConfig(HostSettings settings) implements HostConfig {
  @Override
  public HostKind kind() {
    return HostKind.PROJECTILE;
  }
}
