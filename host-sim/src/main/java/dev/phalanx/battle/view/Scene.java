package dev.phalanx.battle.view;

import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.backend.RenderBatch;
import dev.phalanx.host.config.HostKind;
import dev.phalanx.host.space.Pose;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleSupplier;

/**
 * The Java2D backend's state: the effects and actors that ops have given it, and the render
 * batches. It has no speaker, so it lets sounds pass.
 */
public final class Scene implements HostBackend {
  /** A backend object, which began at a time on the scene's clock. */
  record Prop(String asset, Pose pose, double since) {}

  final Map<Long, Prop> props = new LinkedHashMap<>();
  final Set<RenderBatch> batches = new LinkedHashSet<>();
  private DoubleSupplier clock = () -> 0;

  /** Starts empty. */
  public Scene() {}

  /** Sets the clock by which effects age, which must be the world's. */
  public void keepTimeBy(DoubleSupplier worldTime) {
    clock = worldTime;
  }

  @Override
  public void spawn(BackendObject object, Pose at) {
    if (object.kind() != HostKind.SOUND) {
      props.put(object.id(), new Prop(object.asset(), new Pose().set(at), clock.getAsDouble()));
    }
  }

  @Override
  public void transform(long id, Pose to) {
    Prop prop = props.get(id);
    if (prop != null) {
      prop.pose().set(to);
    }
  }

  @Override
  public void despawn(BackendObject object) {
    props.remove(object.id());
  }

  @Override
  public void push(RenderBatch batch) {
    batches.add(batch);
  }
}
