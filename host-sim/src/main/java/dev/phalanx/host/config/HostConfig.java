package dev.phalanx.host.config;

/**
 * One of the six config fragments. They are shared, so hosts with the same config lie together and
 * are decided together: reuse a few configs, and do not make one per host.
 */
public sealed interface HostConfig
    permits FxConfig, ActorConfig, SoundConfig, ProjectileConfig, LootConfig, AgentConfig {
  /** Returns what all kinds have. */
  HostSettings settings();

  /** Returns its kind. */
  HostKind kind();
}
