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

  /** Goes to an offset from a parent, or from the origin. */
  public void place(@Nullable PositionComponent parent, VelocityComponent offset) {
    x = parent == null ? offset.x : parent.x + offset.x;
    y = parent == null ? offset.y : parent.y + offset.y;
    z = parent == null ? offset.z : parent.z + offset.z;
  }

  /** Turns a velocity from here towards another place. */
  public void steer(VelocityComponent velocity, PositionComponent goal) {
    velocity.x += (goal.x - x) * Inputs.DELTA;
    velocity.y += (goal.y - y) * Inputs.DELTA;
    velocity.z += (goal.z - z) * Inputs.DELTA;
  }

  /** Hashes a game's unit that is here. */
  public long digest(VelocityComponent v, HealthComponent health, ExtraComponent extra, int kind) {
    return Digest.of(x, y, z, v.x, v.y, v.z, health.value, extra.a, kind);
  }

  /** Hashes an entity that is here. */
  public long digest(VelocityComponent velocity, @Nullable HealthComponent health) {
    return Digest.of(
        x, y, z, velocity.x, velocity.y, velocity.z, health == null ? 0 : health.value);
  }

  @Override
  protected void reset() {
    x = 0;
    y = 0;
    z = 0;
  }

  @Override
  public ComponentType<PositionComponent> type() {
    return TYPE;
  }
}
