package dev.phalanx.benchmarks.peers;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.phalanx.benchmarks.components.HealthComponent;
import dev.phalanx.benchmarks.components.Mark;
import dev.phalanx.benchmarks.components.PositionComponent;
import dev.phalanx.benchmarks.components.VelocityComponent;
import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Ashley, with mappers and indexed loops. An entity gets its components before it joins the engine.
 * Removing one searches a list of all, which no pooling would make up for. A tag is one shared,
 * empty component.
 */
public final class AshleyPeer implements Peer {
  static final ComponentMapper<PositionComponent> POSITIONS =
      ComponentMapper.getFor(PositionComponent.class);
  static final ComponentMapper<VelocityComponent> VELOCITIES =
      ComponentMapper.getFor(VelocityComponent.class);
  static final ComponentMapper<HealthComponent> HEALTHS =
      ComponentMapper.getFor(HealthComponent.class);
  private static final Mark TAG = new Mark.A();

  private final Engine engine = new Engine();
  private final Entity[] handles;
  private Entity[] additions;
  private Entity[] removals;

  public AshleyPeer(int entities) {
    handles = new Entity[entities];
    additions = handles;
    removals = handles;
  }

  @Override
  public void spawnDefaults() {
    for (int i = 0; i < handles.length; i++) {
      handles[i] = new Entity().add(new PositionComponent()).add(new VelocityComponent());
      engine.addEntity(handles[i]);
    }
  }

  @Override
  public void spawnWithValues() {
    for (int i = 0; i < handles.length; i++) {
      handles[i] = body(i);
      engine.addEntity(handles[i]);
    }
  }

  @Override
  public void destroyEach() {
    for (Entity entity : handles) {
      engine.removeEntity(entity);
    }
  }

  @Override
  public void shuffle() {
    additions = shuffled(handles);
    removals = shuffled(additions);
  }

  @Override
  public void addHealth(boolean checked) {
    for (Entity entity : additions) {
      if (!checked || !HEALTHS.has(entity)) {
        entity.add(HealthComponent.of(Inputs.FULL_HEALTH));
      }
    }
  }

  @Override
  public void removeHealth(boolean checked) {
    for (Entity entity : removals) {
      if (!checked || HEALTHS.has(entity)) {
        entity.remove(HealthComponent.class);
      }
    }
  }

  @Override
  public void addTag() {
    for (Entity entity : handles) {
      entity.add(TAG);
    }
  }

  @Override
  public void removeTag() {
    for (Entity entity : handles) {
      entity.remove(Mark.A.class);
    }
  }

  @Override
  public int countTagged() {
    return (int) Arrays.stream(handles).filter(ComponentMapper.getFor(Mark.A.class)::has).count();
  }

  @Override
  public Runnable mover() {
    ImmutableArray<Entity> bodies = bodies();
    return () -> move(bodies);
  }

  @Override
  public Runnable fragmented() {
    for (int i = 0; i < handles.length; i++) {
      Entity entity = new Entity().add(HealthComponent.of(Inputs.position(i)));
      Mark.of(i).forEach(entity::add);
      engine.addEntity(entity);
    }
    ImmutableArray<Entity> living = living();
    return () -> {
      for (int i = 0; i < living.size(); i++) {
        HEALTHS.get(living.get(i)).value *= 2;
      }
    };
  }

  @Override
  public Runnable particles() {
    for (int i = 0; i < handles.length; i++) {
      engine.addEntity(body(i).add(HealthComponent.of(Inputs.life(i))));
    }
    ImmutableArray<Entity> bodies = bodies();
    List<Entity> spent = new ArrayList<>();
    return () -> {
      fall(bodies);
      slow(bodies);
      move(bodies);
      age(bodies);
      replace(bodies, spent);
    };
  }

  private static void fall(ImmutableArray<Entity> entities) {
    for (int i = 0; i < entities.size(); i++) {
      VELOCITIES.get(entities.get(i)).fall();
    }
  }

  private static void slow(ImmutableArray<Entity> entities) {
    for (int i = 0; i < entities.size(); i++) {
      VELOCITIES.get(entities.get(i)).slow();
    }
  }

  private static void move(ImmutableArray<Entity> entities) {
    for (int i = 0; i < entities.size(); i++) {
      Entity entity = entities.get(i);
      POSITIONS.get(entity).move(VELOCITIES.get(entity));
    }
  }

  private static void age(ImmutableArray<Entity> entities) {
    for (int i = 0; i < entities.size(); i++) {
      HEALTHS.get(entities.get(i)).value--;
    }
  }

  private void replace(ImmutableArray<Entity> entities, List<Entity> spent) {
    for (int i = 0; i < entities.size(); i++) {
      if (HEALTHS.get(entities.get(i)).value <= 0) {
        spent.add(entities.get(i));
      }
    }
    for (Entity entity : spent) {
      engine.removeEntity(entity);
      engine.addEntity(body(0).add(HealthComponent.of(Inputs.LIFETIME)));
    }
    spent.clear();
  }

  @Override
  public long digestBodies() {
    long digest = 0;
    for (Entity entity : bodies()) {
      digest += POSITIONS.get(entity).digest(VELOCITIES.get(entity), HEALTHS.get(entity));
    }
    return digest;
  }

  @Override
  public long digestHealth() {
    long digest = 0;
    for (Entity entity : living()) {
      digest += Digest.of(HEALTHS.get(entity).value);
    }
    return digest;
  }

  @Override
  public void close() {}

  private ImmutableArray<Entity> bodies() {
    return engine.getEntitiesFor(
        Family.all(PositionComponent.class, VelocityComponent.class).get());
  }

  private ImmutableArray<Entity> living() {
    return engine.getEntitiesFor(Family.all(HealthComponent.class).get());
  }

  static Entity body(int index) {
    return new Entity()
        .add(new PositionComponent().start(index))
        .add(new VelocityComponent().start(index));
  }

  private static Entity[] shuffled(Entity[] order) {
    return Inputs.shuffled(order.length).mapToObj(i -> order[i]).toArray(Entity[]::new);
  }
}
