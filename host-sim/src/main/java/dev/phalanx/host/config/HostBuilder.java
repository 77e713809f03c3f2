package dev.phalanx.host.config;

import dev.phalanx.OnParentGone;
import dev.phalanx.host.space.Transform;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes a config. Unless told otherwise it spawns one thing at once, for certain, which follows and
 * lasts until its parent goes; projectiles and loot do not follow.
 */
public final class HostBuilder {
  private static final Set<HostKind> EASED = Set.of(HostKind.FX, HostKind.ACTOR, HostKind.SOUND);

  private final String asset;
  private final Function<HostSettings, HostConfig> toConfig;
  private int quantity = 1;
  private Transform relative = Transform.IDENTITY;
  private boolean attached;
  private boolean interpolated;
  private float delay;
  private float lifeSpan = -1;
  private OnParentGone onParentGone = OnParentGone.DESTROY;
  private SpawnGate gate = SpawnGate.OPEN;
  private @Nullable BehaviourState state;
  private long seed;

  HostBuilder(String asset, HostKind kind, Function<HostSettings, HostConfig> toConfig) {
    this.asset = asset;
    this.toConfig = toConfig;
    attached = kind != HostKind.PROJECTILE && kind != HostKind.LOOT;
  }

  /** Sets how many things it spawns. A backend gets one op that says how many. */
  public HostBuilder quantity(int quantity) {
    this.quantity = quantity;
    return this;
  }

  /** Sets where it is, relative to what it follows. */
  public HostBuilder relative(Transform relative) {
    this.relative = relative;
    return this;
  }

  /** Sets whether what it spawned goes on following it. */
  public HostBuilder attached(boolean attached) {
    this.attached = attached;
    return this;
  }

  /** Eases an attached effect, actor or sound between steps. */
  public HostBuilder interpolated() {
    interpolated = true;
    return this;
  }

  /** Sets the seconds before the spawn. */
  public HostBuilder delay(float seconds) {
    delay = seconds;
    return this;
  }

  /** Sets the seconds after the spawn; negative for ever. */
  public HostBuilder lifeSpan(float seconds) {
    lifeSpan = seconds;
    return this;
  }

  /** Sets whether it ends or becomes a world anchor when what it follows is gone. */
  public HostBuilder onParentGone(OnParentGone onParentGone) {
    this.onParentGone = onParentGone;
    return this;
  }

  /** Makes the spawn depend on the number of agents in a state, or of all agents given null. */
  public HostBuilder gate(@Nullable BehaviourState state, SpawnGate gate) {
    this.state = state;
    this.gate = gate;
    return this;
  }

  /** Varies which hosts the gate lets through, though not their share. */
  public HostBuilder seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** Returns the config, or throws for NaN or a number out of range. */
  public HostConfig build() {
    HostConfig config =
        toConfig.apply(
            new HostSettings(
                asset,
                quantity,
                relative,
                attached,
                interpolated,
                delay,
                lifeSpan,
                onParentGone,
                gate,
                state,
                seed));
    checkInterpolation(config);
    return config;
  }

  static void checkInterpolation(HostConfig config) {
    if (config.settings().interpolated() && !EASED.contains(config.kind())) {
      throw new IllegalArgumentException(
          "\""
              + config.settings().asset()
              + "\" is an entity of kind "
              + config.kind()
              + ", and only effects, actors and sounds are interpolated. Leave interpolated() out.");
    }
  }
}
