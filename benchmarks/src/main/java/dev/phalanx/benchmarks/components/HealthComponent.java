package dev.phalanx.benchmarks.components;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;

/** One float. A particle keeps its remaining ticks here. */
public final class HealthComponent extends PeerComponent implements Component<HealthComponent> {
  public static final ComponentType<HealthComponent> TYPE = new ComponentType<>() {};

  public float value;

  public static HealthComponent of(float value) {
    HealthComponent health = new HealthComponent();
    health.value = value;
    return health;
  }

  @Override
  protected void reset() {
    value = 0;
  }

  @Override
  public ComponentType<HealthComponent> type() {
    return TYPE;
  }
}
