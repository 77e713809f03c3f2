package dev.phalanx.host.internal.kind;

import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.entity.SpawnedAsset;

/** The rules of a kind whose hosts can spawn entities. */
interface EntityRules extends KindRules {
  @Override
  default boolean livesInBackend(HostConfig config) {
    return false;
  }

  /** Brings one of a host's entities into play. */
  void spawn(Birth birth, EntityStock stock);

  /** Takes an entity out of play. */
  void takeBack(long entity, SpawnedAsset asset, EntityStock stock);

  /** Returns whether the game may move an entity, so that even a resting host must put it back. */
  default boolean mayStray() {
    return true;
  }
}
