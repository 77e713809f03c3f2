package dev.phalanx.host.config;

import static java.util.Objects.requireNonNull;

import dev.phalanx.OnParentGone;
import dev.phalanx.host.space.Transform;
import org.jspecify.annotations.Nullable;

/**
 * What all kinds of config have. {@link HostCatalog#host} makes them.
 *
 * @param asset what to spawn
 * @param quantity how many
 * @param relative where, relative to what the host follows
 * @param attached whether what was spawned goes on following
 * @param interpolated whether it is eased between steps
 * @param delay seconds before the spawn
 * @param lifeSpan seconds after it; negative for ever
 * @param onParentGone whether the host ends or becomes a world anchor when what it follows is gone
 * @param gate how likely the spawn is
 * @param state the agents that the gate counts; null for all
 * @param seed varies which hosts the gate lets through
 */
public record HostSettings(
    String asset,
    int quantity,
    Transform relative,
    boolean attached,
    boolean interpolated,
    float delay,
    float lifeSpan,
    OnParentGone onParentGone,
    SpawnGate gate,
    @Nullable BehaviourState state,
    long seed) {
  private static final int MAX_QUANTITY = 65_536;

  /** Refuses NaN and numbers out of range. */
  public HostSettings {
    String host = "The host of \"" + requireNonNull(asset, "asset is null") + "\"";
    if (quantity < 0 || quantity > MAX_QUANTITY) {
      throw new IllegalArgumentException(
          host + " has the quantity " + quantity + ". Give 0 to " + MAX_QUANTITY + ".");
    }
    if (!(delay >= 0 && Float.isFinite(delay))) {
      throw new IllegalArgumentException(
          host + " has the delay " + delay + ". Give a finite number of seconds, zero or more.");
    }
    if (Float.isNaN(lifeSpan)) {
      throw new IllegalArgumentException(
          host + " has the life span NaN. Give seconds, or a negative number for ever.");
    }
    requireNonNull(relative, "relative is null").checked(host + "'s relative transform");
    requireNonNull(onParentGone, "onParentGone is null");
    requireNonNull(gate, "gate is null");
  }
}
