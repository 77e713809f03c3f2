package dev.phalanx.benchmarks.components;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;

/** A status that comes and goes. */
public final class PoisonComponent extends PeerComponent implements Component<PoisonComponent> {
  public static final ComponentType<PoisonComponent> TYPE = new ComponentType<>() {};

  public int damage;

  public static PoisonComponent of(int damage) {
    PoisonComponent poison = new PoisonComponent();
    poison.damage = damage;
    return poison;
  }

  @Override
  public ComponentType<PoisonComponent> type() {
    return TYPE;
  }
}
