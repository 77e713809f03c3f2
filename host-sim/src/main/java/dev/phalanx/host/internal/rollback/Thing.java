package dev.phalanx.host.internal.rollback;

import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.space.Transform;
import org.jspecify.annotations.Nullable;

/**
 * What a host has put before the player: a backend object, or a batched effect that is eased.
 *
 * @param source the entity at the root of its tree, if any
 * @param due the step in which it ends, which also tells when it began
 * @param shown its eased pose, if it has one yet
 */
public record Thing(
    long serial,
    long host,
    HostConfig config,
    Transform at,
    long source,
    long due,
    @Nullable Transform shown) {
  /** Returns it as the backend would get it. */
  public BackendObject toObject() {
    return new BackendObject(
        serial, host, config.kind(), config.settings().asset(), config.settings().quantity());
  }

  /** The catalog gives each asset one kind. */
  boolean looksLike(Thing other) {
    return config.settings().asset().equals(other.config.settings().asset())
        && config.settings().quantity() == other.config.settings().quantity();
  }
}
