package dev.phalanx.host.config;

import dev.phalanx.annotations.SharedFragment;

/** A sound, which the game's engine plays. */
@SharedFragment
public record SoundConfig(HostSettings settings) implements HostConfig {
  @Override
  public HostKind kind() {
    return HostKind.SOUND;
  }
}
