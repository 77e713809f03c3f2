package dev.phalanx.benchmarks.peers;

import static java.util.Objects.requireNonNull;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.FamilyDefinition;
import com.github.quillraven.fleks.UniqueId;
import com.github.quillraven.fleks.World;
import com.github.quillraven.fleks.WorldCfgKt;
import com.github.quillraven.fleks.collection.EntityBag;
import dev.phalanx.benchmarks.components.ExtraComponent;
import dev.phalanx.benchmarks.components.HealthComponent;
import dev.phalanx.benchmarks.components.PoisonComponent;
import dev.phalanx.benchmarks.components.PositionComponent;
import dev.phalanx.benchmarks.components.VelocityComponent;
import dev.phalanx.benchmarks.game.Game;
import dev.phalanx.benchmarks.game.Picks;
import dev.phalanx.benchmarks.game.Script;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import kotlin.Unit;
import org.jspecify.annotations.Nullable;

/** The games on Fleks, sized in advance, with its own tags and indexed loops over a family. */
public final class FleksGame implements Game {
  private final World world;
  private final FleksStore<PositionComponent> positions;
  private final FleksStore<VelocityComponent> velocities;
  private final FleksStore<HealthComponent> healths;
  private final FleksStore<ExtraComponent> extras;
  private final FleksStore<Link> links;
  private final Entity[] units;

  private record Link(@Nullable Entity other) implements Component<Link> {
    static final ComponentType<Link> TYPE = new ComponentType<>() {};

    @Override
    public ComponentType<Link> type() {
      return TYPE;
    }
  }

  public FleksGame(int count) {
    world = WorldCfgKt.configureWorld(count, configuration -> Unit.INSTANCE);
    positions = new FleksStore<>(world, PositionComponent.TYPE);
    velocities = new FleksStore<>(world, VelocityComponent.TYPE);
    healths = new FleksStore<>(world, HealthComponent.TYPE);
    extras = new FleksStore<>(world, ExtraComponent.TYPE);
    links = new FleksStore<>(world, Link.TYPE);
    units = new Entity[count];
  }

  @Override
  public Runnable status() {
    spawnAll();
    FleksStore<PoisonComponent> poisons = new FleksStore<>(world, PoisonComponent.TYPE);
    Family poisoned = having(PoisonComponent.TYPE);
    Picks picks = Script.poisoned(units.length);
    return () -> {
      for (int i : picks.last()) {
        poisons.takeFrom(units[i]);
      }
      for (int i : picks.next()) {
        poisons.giveTo(units[i], PoisonComponent.of(Script.damage(i)));
      }
      EntityBag entities = poisoned.getEntities();
      for (int i = 0; i < entities.getSize(); i++) {
        healths.get(entities.get(i)).value -= (float) poisons.get(entities.get(i)).damage;
      }
    };
  }

  @Override
  public Runnable changes() {
    spawnAll();
    Picks picks = Script.hit(units.length);
    List<Entity> changed = new ArrayList<>();
    return () -> {
      for (int i : picks.next()) {
        healths.get(units[i]).value--;
        changed.add(units[i]);
      }
      for (Entity unit : changed) {
        extras.get(unit).a = Script.loss(healths.get(unit).value);
      }
      changed.clear();
    };
  }

  @Override
  public Runnable tree() {
    Family nodes = spawnLinked(Script::parent);
    Picks picks = Script.movedTrees(units.length);
    return () -> {
      for (int tree : picks.next()) {
        velocities.get(units[tree * Script.TREE]).x++;
      }
      EntityBag entities = nodes.getEntities();
      for (int i = 0; i < entities.getSize(); i++) {
        Entity node = entities.get(i);
        Entity parent = links.get(node).other();
        positions
            .get(node)
            .place(parent == null ? null : positions.get(parent), velocities.get(node));
      }
    };
  }

  @Override
  public Runnable chase() {
    Family chasers = spawnLinked(i -> Script.prey(i, 0, units.length));
    return () -> {
      EntityBag entities = chasers.getEntities();
      for (int i = 0; i < entities.getSize(); i++) {
        Entity unit = entities.get(i);
        Entity prey = requireNonNull(links.get(unit).other());
        positions.get(unit).steer(velocities.get(unit), positions.get(prey));
      }
    };
  }

  @Override
  public Runnable replace() {
    List<List<UniqueId<Object>>> kinds =
        IntStream.range(0, Script.KINDS)
            .mapToObj(kind -> Inputs.bits(kind, FleksPeer.MARKS))
            .toList();
    Arrays.setAll(units, i -> spawn(i, kinds.get(Script.kind(i))));
    Family movers = having(VelocityComponent.TYPE);
    Picks picks = Script.replaced(units.length);
    return () -> {
      for (int i : picks.next()) {
        world.minusAssign(units[i]);
        units[i] = spawn(i, kinds.get(Script.kind(i)));
      }
      EntityBag entities = movers.getEntities();
      for (int i = 0; i < entities.getSize(); i++) {
        positions.get(entities.get(i)).move(velocities.get(entities.get(i)));
      }
    };
  }

  @Override
  public long digest(int index) {
    Entity unit = units[index];
    int kind = Script.kindOf(FleksPeer.MARKS, mark -> world.has(unit, mark));
    return positions
        .get(unit)
        .digest(velocities.get(unit), healths.get(unit), extras.get(unit), kind);
  }

  @Override
  public void close() {
    world.dispose();
  }

  private void spawnAll() {
    Arrays.setAll(units, i -> spawn(i, List.of()));
  }

  private Family spawnLinked(IntUnaryOperator link) {
    spawnAll();
    for (int i = 0; i < units.length; i++) {
      int other = link.applyAsInt(i);
      links.giveTo(units[i], new Link(other == Script.NO_PARENT ? null : units[other]));
    }
    return having(Link.TYPE);
  }

  private Entity spawn(int index, List<UniqueId<Object>> marks) {
    return world.entity(
        (context, unit) -> {
          positions.add(context, unit, new PositionComponent().start(index));
          velocities.add(context, unit, new VelocityComponent().start(index));
          healths.add(context, unit, HealthComponent.of(Inputs.FULL_HEALTH));
          extras.add(context, unit, new ExtraComponent());
          context.plusAssignTags(unit, marks);
          return Unit.INSTANCE;
        });
  }

  private Family having(UniqueId<?> type) {
    return world.family(new FamilyDefinition().all(type));
  }
}
