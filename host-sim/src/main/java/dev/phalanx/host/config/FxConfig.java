package dev.phalanx.host.config;

import dev.phalanx.annotations.SharedFragment;

/**
 * An effect. A batched one activates pooled entities, whose transforms go into render batches; any
 * other is a backend object.
 */
@SharedFragment
public record FxConfig(HostSettings settings, boolean batched) implements HostConfig {
  @Override
  public HostKind kind() {
    return HostKind.FX;
  }
}
