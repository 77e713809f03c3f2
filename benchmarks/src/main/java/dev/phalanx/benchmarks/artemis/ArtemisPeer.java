package dev.phalanx.benchmarks.artemis;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.phalanx.benchmarks.components.HealthComponent;
import dev.phalanx.benchmarks.components.Mark;
import dev.phalanx.benchmarks.components.PositionComponent;
import dev.phalanx.benchmarks.components.VelocityComponent;
import dev.phalanx.benchmarks.peers.Peer;
import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Artemis-odb, with archetypes, mappers and loops over the raw ids. A mapper's create and remove
 * are prepared transmuters. Changes take effect at {@code process()}. A tag is an empty component:
 * a name in its TagManager belongs to one entity only.
 */
public final class ArtemisPeer implements Peer {
  private final World world;
  private final ComponentMapper<PositionComponent> positions;
  private final ComponentMapper<VelocityComponent> velocities;
  private final ComponentMapper<HealthComponent> healths;
  private final ComponentMapper<Mark.A> tags;
  private final Archetype body;
  private final int[] handles;
  private int[] additions;
  private int[] removals;

  public ArtemisPeer(int entities) {
    world = new World(new WorldConfiguration().expectedEntityCount(entities));
    positions = world.getMapper(PositionComponent.class);
    velocities = world.getMapper(VelocityComponent.class);
    healths = world.getMapper(HealthComponent.class);
    tags = world.getMapper(Mark.A.class);
    body = bodyBuilder().build(world);
    handles = new int[entities];
    additions = handles;
    removals = handles;
  }

  @Override
  public void spawnDefaults() {
    for (int i = 0; i < handles.length; i++) {
      handles[i] = world.create(body);
    }
    world.process();
  }

  @Override
  public void spawnWithValues() {
    for (int i = 0; i < handles.length; i++) {
      handles[i] = spawn(body, i);
    }
    world.process();
  }

  @Override
  public void destroyEach() {
    for (int entity : handles) {
      world.delete(entity);
    }
    world.process();
  }

  @Override
  public void shuffle() {
    additions = shuffled(handles);
    removals = shuffled(additions);
  }

  @Override
  public void addHealth(boolean checked) {
    for (int entity : additions) {
      if (!checked || !healths.has(entity)) {
        healths.create(entity).value = Inputs.FULL_HEALTH;
      }
    }
    world.process();
  }

  @Override
  public void removeHealth(boolean checked) {
    for (int entity : removals) {
      if (!checked || healths.has(entity)) {
        healths.remove(entity);
      }
    }
    world.process();
  }

  @Override
  public void addTag() {
    for (int entity : handles) {
      tags.create(entity);
    }
    world.process();
  }

  @Override
  public void removeTag() {
    for (int entity : handles) {
      tags.remove(entity);
    }
    world.process();
  }

  @Override
  public int countTagged() {
    return (int) Arrays.stream(handles).filter(tags::has).count();
  }

  @Override
  public Runnable mover() {
    EntitySubscription bodies = bodies();
    return () -> move(bodies.getEntities());
  }

  @Override
  public Runnable fragmented() {
    for (int i = 0; i < handles.length; i++) {
      int entity = world.create();
      healths.create(entity).value = Inputs.position(i);
      Mark.of(i).forEach(mark -> world.edit(entity).add(mark));
    }
    world.process();
    EntitySubscription living = living();
    return () -> {
      IntBag entities = living.getEntities();
      int[] ids = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        healths.get(ids[i]).value *= 2;
      }
    };
  }

  @Override
  public Runnable particles() {
    Archetype particle = bodyBuilder().add(HealthComponent.class).build(world);
    for (int i = 0; i < handles.length; i++) {
      healths.get(spawn(particle, i)).value = Inputs.life(i);
    }
    world.process();
    EntitySubscription bodies = bodies();
    return () -> {
      IntBag entities = bodies.getEntities();
      fall(entities);
      slow(entities);
      move(entities);
      age(entities);
      replace(entities, particle);
      world.process();
    };
  }

  private void fall(IntBag entities) {
    int[] ids = entities.getData();
    for (int i = 0, size = entities.size(); i < size; i++) {
      velocities.get(ids[i]).fall();
    }
  }

  private void slow(IntBag entities) {
    int[] ids = entities.getData();
    for (int i = 0, size = entities.size(); i < size; i++) {
      velocities.get(ids[i]).slow();
    }
  }

  private void move(IntBag entities) {
    int[] ids = entities.getData();
    for (int i = 0, size = entities.size(); i < size; i++) {
      positions.get(ids[i]).move(velocities.get(ids[i]));
    }
  }

  private void age(IntBag entities) {
    int[] ids = entities.getData();
    for (int i = 0, size = entities.size(); i < size; i++) {
      healths.get(ids[i]).value--;
    }
  }

  private void replace(IntBag entities, Archetype particle) {
    int[] ids = entities.getData();
    for (int i = 0, size = entities.size(); i < size; i++) {
      if (healths.get(ids[i]).value <= 0) {
        world.delete(ids[i]);
        healths.get(spawn(particle, 0)).value = Inputs.LIFETIME;
      }
    }
  }

  private int spawn(Archetype archetype, int index) {
    int entity = world.create(archetype);
    positions.get(entity).start(index);
    velocities.get(entity).start(index);
    return entity;
  }

  @Override
  public long digestBodies() {
    return ids(bodies())
        .mapToLong(id -> positions.get(id).digest(velocities.get(id), healths.get(id)))
        .sum();
  }

  @Override
  public long digestHealth() {
    return ids(living()).mapToLong(id -> Digest.of(healths.get(id).value)).sum();
  }

  @Override
  public void close() {
    world.dispose();
  }

  private EntitySubscription bodies() {
    return world
        .getAspectSubscriptionManager()
        .get(Aspect.all(List.of(PositionComponent.class, VelocityComponent.class)));
  }

  private EntitySubscription living() {
    return world.getAspectSubscriptionManager().get(Aspect.all(List.of(HealthComponent.class)));
  }

  private static ArchetypeBuilder bodyBuilder() {
    return new ArchetypeBuilder().add(PositionComponent.class).add(VelocityComponent.class);
  }

  private static IntStream ids(EntitySubscription subscription) {
    IntBag entities = subscription.getEntities();
    return Arrays.stream(entities.getData(), 0, entities.size());
  }

  private static int[] shuffled(int[] order) {
    return Inputs.shuffled(order.length).map(i -> order[i]).toArray();
  }
}
