package dev.phalanx.benchmarks.peers;

import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.FamilyDefinition;
import com.github.quillraven.fleks.UniqueId;
import com.github.quillraven.fleks.World;
import com.github.quillraven.fleks.WorldCfgKt;
import com.github.quillraven.fleks.collection.EntityBag;
import dev.phalanx.benchmarks.components.HealthComponent;
import dev.phalanx.benchmarks.components.PositionComponent;
import dev.phalanx.benchmarks.components.VelocityComponent;
import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kotlin.Unit;
import org.jspecify.annotations.Nullable;

/** Fleks, sized in advance, with indexed loops over a family's entities. */
public final class FleksPeer implements Peer {
  /** Fleks's own tags, which are bits with no component. */
  static final List<UniqueId<Object>> MARKS =
      Stream.<UniqueId<Object>>generate(() -> new ComponentType<Object>() {}).limit(6).toList();

  private static final UniqueId<Object> TAG = MARKS.get(0);

  private final World world;
  private final FleksStore<PositionComponent> positions;
  private final FleksStore<VelocityComponent> velocities;
  private final FleksStore<HealthComponent> healths;
  private final Entity[] handles;
  private Entity[] additions;
  private Entity[] removals;

  public FleksPeer(int entities) {
    world = WorldCfgKt.configureWorld(entities, configuration -> Unit.INSTANCE);
    positions = new FleksStore<>(world, PositionComponent.TYPE);
    velocities = new FleksStore<>(world, VelocityComponent.TYPE);
    healths = new FleksStore<>(world, HealthComponent.TYPE);
    handles = new Entity[entities];
    additions = handles;
    removals = handles;
  }

  @Override
  public void spawnDefaults() {
    for (int i = 0; i < handles.length; i++) {
      handles[i] = spawn(new PositionComponent(), new VelocityComponent(), null);
    }
  }

  @Override
  public void spawnWithValues() {
    for (int i = 0; i < handles.length; i++) {
      handles[i] = spawn(new PositionComponent().start(i), new VelocityComponent().start(i), null);
    }
  }

  @Override
  public void destroyEach() {
    for (Entity entity : handles) {
      world.minusAssign(entity);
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
      if (!checked || !healths.holder().contains(entity)) {
        healths.giveTo(entity, HealthComponent.of(Inputs.FULL_HEALTH));
      }
    }
  }

  @Override
  public void removeHealth(boolean checked) {
    for (Entity entity : removals) {
      if (!checked || healths.holder().contains(entity)) {
        healths.takeFrom(entity);
      }
    }
  }

  @Override
  public void addTag() {
    for (Entity entity : handles) {
      world.configure(
          entity,
          (context, same) -> {
            context.plusAssign(same, TAG);
            return Unit.INSTANCE;
          });
    }
  }

  @Override
  public void removeTag() {
    for (Entity entity : handles) {
      world.configure(
          entity,
          (context, same) -> {
            context.minusAssign(same, TAG);
            return Unit.INSTANCE;
          });
    }
  }

  @Override
  public int countTagged() {
    return (int) Arrays.stream(handles).filter(entity -> world.has(entity, TAG)).count();
  }

  @Override
  public Runnable mover() {
    Family bodies = family(PositionComponent.TYPE, VelocityComponent.TYPE);
    return () -> move(bodies.getEntities());
  }

  @Override
  public Runnable fragmented() {
    for (int i = 0; i < handles.length; i++) {
      int index = i;
      world.entity(
          (context, entity) -> {
            healths.add(context, entity, HealthComponent.of(Inputs.position(index)));
            context.plusAssignTags(entity, Inputs.marks(index, MARKS));
            return Unit.INSTANCE;
          });
    }
    Family living = family(HealthComponent.TYPE);
    ComponentsHolder<HealthComponent> holder = healths.holder();
    return () -> {
      EntityBag entities = living.getEntities();
      for (int i = 0; i < entities.getSize(); i++) {
        holder.get(entities.get(i)).value *= 2;
      }
    };
  }

  @Override
  public Runnable particles() {
    for (int i = 0; i < handles.length; i++) {
      spawnParticle(i, Inputs.life(i));
    }
    Family bodies = family(PositionComponent.TYPE, VelocityComponent.TYPE);
    return () -> {
      // The bag stays as it is until it is asked for again.
      EntityBag entities = bodies.getEntities();
      fall(entities);
      slow(entities);
      move(entities);
      age(entities);
      replace(entities);
    };
  }

  private void fall(EntityBag entities) {
    for (int i = 0; i < entities.getSize(); i++) {
      velocities.get(entities.get(i)).fall();
    }
  }

  private void slow(EntityBag entities) {
    for (int i = 0; i < entities.getSize(); i++) {
      velocities.get(entities.get(i)).slow();
    }
  }

  private void move(EntityBag entities) {
    for (int i = 0; i < entities.getSize(); i++) {
      Entity entity = entities.get(i);
      positions.get(entity).move(velocities.get(entity));
    }
  }

  private void age(EntityBag entities) {
    for (int i = 0; i < entities.getSize(); i++) {
      healths.get(entities.get(i)).value--;
    }
  }

  private void replace(EntityBag entities) {
    for (int i = 0; i < entities.getSize(); i++) {
      if (healths.get(entities.get(i)).value <= 0) {
        world.minusAssign(entities.get(i));
        spawnParticle(0, Inputs.LIFETIME);
      }
    }
  }

  private void spawnParticle(int index, int life) {
    spawn(
        new PositionComponent().start(index),
        new VelocityComponent().start(index),
        HealthComponent.of(life));
  }

  private Entity spawn(
      PositionComponent position, VelocityComponent velocity, @Nullable HealthComponent health) {
    return world.entity(
        (context, entity) -> {
          positions.add(context, entity, position);
          velocities.add(context, entity, velocity);
          if (health != null) {
            healths.add(context, entity, health);
          }
          return Unit.INSTANCE;
        });
  }

  @Override
  public long digestBodies() {
    return entities(family(PositionComponent.TYPE, VelocityComponent.TYPE))
        .mapToLong(
            entity ->
                positions
                    .holder()
                    .get(entity)
                    .digest(velocities.get(entity), healths.holder().getOrNull(entity)))
        .sum();
  }

  @Override
  public long digestHealth() {
    return entities(family(HealthComponent.TYPE))
        .mapToLong(entity -> Digest.of(healths.get(entity).value))
        .sum();
  }

  @Override
  public void close() {
    world.dispose();
  }

  private Family family(UniqueId<?>... types) {
    return world.family(new FamilyDefinition().all(types));
  }

  private static Stream<Entity> entities(Family family) {
    EntityBag entities = family.getEntities();
    return IntStream.range(0, entities.getSize()).mapToObj(entities::get);
  }

  private static Entity[] shuffled(Entity[] order) {
    return Inputs.shuffled(order.length).mapToObj(i -> order[i]).toArray(Entity[]::new);
  }
}
