package dev.phalanx.benchmarks.components;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;

/** The rest of a unit. Only the first float is ever written. */
public final class ExtraComponent extends PeerComponent implements Component<ExtraComponent> {
  public static final ComponentType<ExtraComponent> TYPE = new ComponentType<>() {};

  public float a;
  public float b;
  public float c;
  public float d;
  public float e;
  public float f;
  public float g;
  public float h;

  @Override
  protected void reset() {
    a = 0;
  }

  @Override
  public ComponentType<ExtraComponent> type() {
    return TYPE;
  }
}
