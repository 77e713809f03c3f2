package dev.phalanx.benchmarks.components;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import dev.phalanx.benchmarks.trial.Inputs;

/** How an entity moves. */
public final class VelocityComponent extends PeerComponent implements Component<VelocityComponent> {
  public static final ComponentType<VelocityComponent> TYPE = new ComponentType<>() {};

  public float x;
  public float y;
  public float z;

  /** Takes the starting values of the entity at an index. */
  public VelocityComponent start(int index) {
    x = Inputs.velocity(index);
    y = 2 * x;
    z = 3 * x;
    return this;
  }

  public void fall() {
    y -= Inputs.GRAVITY * Inputs.DELTA;
  }

  public void slow() {
    x *= Inputs.DRAG;
    y *= Inputs.DRAG;
    z *= Inputs.DRAG;
  }

  @Override
  protected void reset() {
    x = 0;
    y = 0;
    z = 0;
  }

  @Override
  public ComponentType<VelocityComponent> type() {
    return TYPE;
  }
}
