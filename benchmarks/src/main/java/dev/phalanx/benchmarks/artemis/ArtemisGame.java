package dev.phalanx.benchmarks.artemis;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.phalanx.benchmarks.components.ExtraComponent;
import dev.phalanx.benchmarks.components.HealthComponent;
import dev.phalanx.benchmarks.components.Mark;
import dev.phalanx.benchmarks.components.PeerComponent;
import dev.phalanx.benchmarks.components.PoisonComponent;
import dev.phalanx.benchmarks.components.PositionComponent;
import dev.phalanx.benchmarks.components.VelocityComponent;
import dev.phalanx.benchmarks.game.Game;
import dev.phalanx.benchmarks.game.Picks;
import dev.phalanx.benchmarks.game.Script;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.Arrays;
import java.util.List;

/** The games on Artemis-odb, with archetypes, mappers and loops over a subscription's raw ids. */
public final class ArtemisGame implements Game {
  private final World world;
  private final ComponentMapper<PositionComponent> positions;
  private final ComponentMapper<VelocityComponent> velocities;
  private final ComponentMapper<HealthComponent> healths;
  private final ComponentMapper<ExtraComponent> extras;
  private final ComponentMapper<Link> links;
  private final int[] units;

  /** A parent or a prey, as a bare id. Artemis does not check that it is alive. */
  public static final class Link extends PeerComponent {
    int other;
  }

  public ArtemisGame(int count) {
    world = new World(new WorldConfiguration().expectedEntityCount(count));
    positions = world.getMapper(PositionComponent.class);
    velocities = world.getMapper(VelocityComponent.class);
    healths = world.getMapper(HealthComponent.class);
    extras = world.getMapper(ExtraComponent.class);
    links = world.getMapper(Link.class);
    units = new int[count];
  }

  @Override
  public Runnable status() {
    spawnAll(unit());
    ComponentMapper<PoisonComponent> poisons = world.getMapper(PoisonComponent.class);
    EntitySubscription poisoned = having(PoisonComponent.class);
    Picks picks = Script.poisoned(units.length);
    return () -> {
      for (int i : picks.last()) {
        poisons.remove(units[i]);
      }
      for (int i : picks.next()) {
        poisons.create(units[i]).damage = Script.damage(i);
      }
      world.process();
      IntBag entities = poisoned.getEntities();
      int[] ids = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        healths.get(ids[i]).value -= (float) poisons.get(ids[i]).damage;
      }
    };
  }

  @Override
  public Runnable changes() {
    spawnAll(unit());
    Picks picks = Script.hit(units.length);
    IntBag changed = new IntBag();
    return () -> {
      for (int i : picks.next()) {
        healths.get(units[i]).value--;
        changed.add(units[i]);
      }
      int[] ids = changed.getData();
      for (int i = 0, size = changed.size(); i < size; i++) {
        extras.get(ids[i]).a = Script.loss(healths.get(ids[i]).value);
      }
      changed.setSize(0);
    };
  }

  @Override
  public Runnable tree() {
    spawnAll(unit().add(Link.class));
    for (int i = 0; i < units.length; i++) {
      int parent = Script.parent(i);
      links.get(units[i]).other = parent == Script.NO_PARENT ? parent : units[parent];
    }
    EntitySubscription nodes = having(Link.class);
    Picks picks = Script.movedTrees(units.length);
    return () -> {
      for (int tree : picks.next()) {
        velocities.get(units[tree * Script.TREE]).x++;
      }
      IntBag entities = nodes.getEntities();
      int[] ids = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        int parent = links.get(ids[i]).other;
        positions
            .get(ids[i])
            .place(
                parent == Script.NO_PARENT ? null : positions.get(parent), velocities.get(ids[i]));
      }
    };
  }

  @Override
  public Runnable chase() {
    spawnAll(unit().add(Link.class));
    for (int i = 0; i < units.length; i++) {
      links.get(units[i]).other = units[Script.prey(i, 0, units.length)];
    }
    EntitySubscription chasers = having(Link.class);
    return () -> {
      IntBag entities = chasers.getEntities();
      int[] ids = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        positions.get(ids[i]).steer(velocities.get(ids[i]), positions.get(links.get(ids[i]).other));
      }
    };
  }

  @Override
  public Runnable replace() {
    Archetype[] kinds = new Archetype[Script.KINDS];
    for (int kind = 0; kind < kinds.length; kind++) {
      ArchetypeBuilder builder = unit();
      Inputs.bits(kind, Mark.six()).forEach(mark -> builder.add(mark.getClass()));
      kinds[kind] = builder.build(world);
    }
    Arrays.setAll(units, i -> spawn(kinds[Script.kind(i)], i));
    world.process();
    EntitySubscription movers = having(VelocityComponent.class);
    Picks picks = Script.replaced(units.length);
    return () -> {
      for (int i : picks.next()) {
        world.delete(units[i]);
        units[i] = spawn(kinds[Script.kind(i)], i);
      }
      world.process();
      IntBag entities = movers.getEntities();
      int[] ids = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        positions.get(ids[i]).move(velocities.get(ids[i]));
      }
    };
  }

  @Override
  public long digest(int unit) {
    int id = units[unit];
    int kind = Script.kindOf(Mark.six(), mark -> world.getMapper(mark.getClass()).has(id));
    return positions.get(id).digest(velocities.get(id), healths.get(id), extras.get(id), kind);
  }

  @Override
  public void close() {
    world.dispose();
  }

  private static ArchetypeBuilder unit() {
    return new ArchetypeBuilder()
        .add(PositionComponent.class)
        .add(VelocityComponent.class)
        .add(HealthComponent.class)
        .add(ExtraComponent.class);
  }

  private void spawnAll(ArchetypeBuilder builder) {
    Archetype archetype = builder.build(world);
    Arrays.setAll(units, i -> spawn(archetype, i));
    world.process();
  }

  private int spawn(Archetype archetype, int index) {
    int entity = world.create(archetype);
    positions.get(entity).start(index);
    velocities.get(entity).start(index);
    healths.get(entity).value = Inputs.FULL_HEALTH;
    return entity;
  }

  private EntitySubscription having(Class<? extends PeerComponent> type) {
    return world.getAspectSubscriptionManager().get(Aspect.all(List.of(type)));
  }
}
