package dev.phalanx.benchmarks.peers;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.phalanx.benchmarks.components.HealthComponent;
import dev.phalanx.benchmarks.components.Mark;
import dev.phalanx.benchmarks.components.PositionComponent;
import dev.phalanx.benchmarks.components.VelocityComponent;
import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.ArrayList;
import java.util.List;

/**
 * Dominion, with prepared compositions and modifiers, and with kept results that leave out the
 * entity wherever it is not needed. A tag is a state, which changes no composition.
 */
public final class DominionPeer implements Peer {
  static {
    System.setProperty("dominion.show-banner", "false");
  }

  private enum State {
    TAGGED
  }

  private final Dominion dominion = Dominion.create();
  private final Composition.Of2<PositionComponent, VelocityComponent> body =
      dominion.composition().of(PositionComponent.class, VelocityComponent.class);
  private final Composition.ByAdding1AndRemoving<HealthComponent> adding =
      dominion.composition().byAdding1AndRemoving(HealthComponent.class);
  private final Composition.ByRemoving removing =
      dominion.composition().byRemoving(HealthComponent.class);
  private final Entity[] handles;
  private Entity[] additions;
  private Entity[] removals;

  public DominionPeer(int entities) {
    handles = new Entity[entities];
    additions = handles;
    removals = handles;
  }

  @Override
  public void spawnDefaults() {
    for (int i = 0; i < handles.length; i++) {
      handles[i] =
          dominion.createPreparedEntity(
              body.withValue(new PositionComponent(), new VelocityComponent()));
    }
  }

  @Override
  public void spawnWithValues() {
    for (int i = 0; i < handles.length; i++) {
      handles[i] =
          dominion.createPreparedEntity(
              body.withValue(new PositionComponent().start(i), new VelocityComponent().start(i)));
    }
  }

  @Override
  public void destroyEach() {
    for (Entity entity : handles) {
      dominion.deleteEntity(entity);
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
      if (!checked || !entity.has(HealthComponent.class)) {
        dominion.modifyEntity(adding.withValue(entity, HealthComponent.of(Inputs.FULL_HEALTH)));
      }
    }
  }

  @Override
  public void removeHealth(boolean checked) {
    for (Entity entity : removals) {
      if (!checked || entity.has(HealthComponent.class)) {
        dominion.modifyEntity(removing.withValue(entity));
      }
    }
  }

  @Override
  public void addTag() {
    for (Entity entity : handles) {
      entity.setState(State.TAGGED);
    }
  }

  @Override
  public void removeTag() {
    for (Entity entity : handles) {
      entity.setState(null);
    }
  }

  @Override
  public int countTagged() {
    return (int)
        dominion.findEntitiesWith(PositionComponent.class).withState(State.TAGGED).stream().count();
  }

  @Override
  public Runnable mover() {
    var bodies = dominion.findCompositionsWith(PositionComponent.class, VelocityComponent.class);
    return () -> {
      for (var row : bodies) {
        row.comp1().move(row.comp2());
      }
    };
  }

  @Override
  public Runnable fragmented() {
    for (int i = 0; i < handles.length; i++) {
      List<Object> components = new ArrayList<>(Mark.of(i));
      components.add(HealthComponent.of(Inputs.position(i)));
      dominion.createEntity(components.toArray());
    }
    Results<HealthComponent> healths = dominion.findCompositionsWith(HealthComponent.class);
    return () -> {
      for (HealthComponent health : healths) {
        health.value *= 2;
      }
    };
  }

  @Override
  public Runnable particles() {
    Particles particles = new Particles();
    return particles::tick;
  }

  @Override
  public long digestBodies() {
    long digest = 0;
    for (var row : dominion.findEntitiesWith(PositionComponent.class, VelocityComponent.class)) {
      Entity entity = row.entity();
      digest +=
          row.comp1()
              .digest(
                  row.comp2(),
                  entity.has(HealthComponent.class) ? entity.get(HealthComponent.class) : null);
    }
    return digest;
  }

  @Override
  public long digestHealth() {
    return dominion.findCompositionsWith(HealthComponent.class).stream()
        .mapToLong(health -> Digest.of(health.value))
        .sum();
  }

  @Override
  public void close() {
    dominion.close();
  }

  private final class Particles {
    private final Composition.Of3<PositionComponent, VelocityComponent, HealthComponent> particle =
        dominion
            .composition()
            .of(PositionComponent.class, VelocityComponent.class, HealthComponent.class);
    private final List<Entity> spent = new ArrayList<>();
    private final Results<VelocityComponent> velocities;
    private final Results<HealthComponent> healths;
    private final Results<Results.With1<HealthComponent>> living;
    private final Runnable mover;

    Particles() {
      for (int i = 0; i < handles.length; i++) {
        spawn(i, Inputs.life(i));
      }
      velocities = dominion.findCompositionsWith(VelocityComponent.class);
      healths = dominion.findCompositionsWith(HealthComponent.class);
      living = dominion.findEntitiesWith(HealthComponent.class);
      mover = mover();
    }

    void tick() {
      fall();
      slow();
      mover.run();
      age();
      replace();
    }

    private void fall() {
      for (VelocityComponent velocity : velocities) {
        velocity.fall();
      }
    }

    private void slow() {
      for (VelocityComponent velocity : velocities) {
        velocity.slow();
      }
    }

    private void age() {
      for (HealthComponent health : healths) {
        health.value--;
      }
    }

    private void replace() {
      for (var row : living) {
        if (row.comp().value <= 0) {
          spent.add(row.entity());
        }
      }
      for (Entity entity : spent) {
        dominion.deleteEntity(entity);
        spawn(0, Inputs.LIFETIME);
      }
      spent.clear();
    }

    private void spawn(int index, int life) {
      dominion.createPreparedEntity(
          particle.withValue(
              new PositionComponent().start(index),
              new VelocityComponent().start(index),
              HealthComponent.of(life)));
    }
  }

  private static Entity[] shuffled(Entity[] order) {
    return Inputs.shuffled(order.length).mapToObj(i -> order[i]).toArray(Entity[]::new);
  }
}
