package dev.phalanx.benchmarks.components;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;
import org.jspecify.annotations.Nullable;

/** Where an entity is. */
public final class PositionComponent extends PeerComponent implements Component<PositionComponent> {
  public static final ComponentType<PositionComponent> TYPE = new ComponentType<>() {};

  public float x;
  public float y;
  public float z;

  /** Takes the starting values of the entity at an index. */
  public PositionComponent start(int index) {
    x = Inputs.position(index);
    y = 2 * x;
    z = 3 * x;
    return this;
  }

  public void move(VelocityComponent velocity) {
    x += velocity.x * Inputs.DELTA;
    y += velocity.y * Inputs.DELTA;
    z += velocity.z * Inputs.DELTA;
  }

  /** Hashes an entity that is here. */
  public long digest(VelocityComponent velocity, @Nullable HealthComponent health) {
    return Digest.of(
        x, y, z, velocity.x, velocity.y, velocity.z, health == null ? 0 : health.value);
  }

  @Override
  public ComponentType<PositionComponent> type() {
    return TYPE;
  }
}
