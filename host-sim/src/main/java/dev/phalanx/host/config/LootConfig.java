package dev.phalanx.host.config;

import dev.phalanx.annotations.SharedFragment;

/**
 * Pooled entities that the game lets agents pick up. The host ends when the last of them does, and
 * its life span takes back what is left.
 */
@SharedFragment
public record LootConfig(HostSettings settings) implements HostConfig {
  @Override
  public HostKind kind() {
    return HostKind.LOOT;
  }
}
