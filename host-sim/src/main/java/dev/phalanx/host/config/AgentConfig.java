package dev.phalanx.host.config;

import dev.phalanx.annotations.SharedFragment;

/**
 * Child agents, such as a rider or a turret. They are never pooled, since other entities hold their
 * handles. They and their host end together.
 */
@SharedFragment
public record AgentConfig(HostSettings settings) implements HostConfig {
  @Override
  public HostKind kind() {
    return HostKind.AGENT;
  }
}
