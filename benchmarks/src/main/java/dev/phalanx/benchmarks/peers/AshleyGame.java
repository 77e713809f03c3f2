package dev.phalanx.benchmarks.peers;

import static dev.phalanx.benchmarks.peers.AshleyPeer.HEALTHS;
import static dev.phalanx.benchmarks.peers.AshleyPeer.POSITIONS;
import static dev.phalanx.benchmarks.peers.AshleyPeer.VELOCITIES;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.phalanx.benchmarks.components.ExtraComponent;
import dev.phalanx.benchmarks.components.HealthComponent;
import dev.phalanx.benchmarks.components.Mark;
import dev.phalanx.benchmarks.components.PoisonComponent;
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
import org.jspecify.annotations.Nullable;

/** The games on Ashley, with mappers, indexed loops and shared marks. */
public final class AshleyGame implements Game {
  private static final ComponentMapper<ExtraComponent> EXTRAS =
      ComponentMapper.getFor(ExtraComponent.class);
  private static final ComponentMapper<PoisonComponent> POISONS =
      ComponentMapper.getFor(PoisonComponent.class);
  private static final ComponentMapper<Link> LINKS = ComponentMapper.getFor(Link.class);

  private final Engine engine = new Engine();
  private final Entity[] units;

  private record Link(@Nullable Entity other) implements Component {}

  public AshleyGame(int count) {
    units = new Entity[count];
  }

  @Override
  public Runnable status() {
    spawnAll();
    ImmutableArray<Entity> poisoned = having(PoisonComponent.class);
    Picks picks = Script.poisoned(units.length);
    return () -> {
      for (int i : picks.last()) {
        units[i].remove(PoisonComponent.class);
      }
      for (int i : picks.next()) {
        units[i].add(PoisonComponent.of(Script.damage(i)));
      }
      for (int i = 0; i < poisoned.size(); i++) {
        HEALTHS.get(poisoned.get(i)).value -= (float) POISONS.get(poisoned.get(i)).damage;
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
        HEALTHS.get(units[i]).value--;
        changed.add(units[i]);
      }
      for (Entity unit : changed) {
        EXTRAS.get(unit).a = Script.loss(HEALTHS.get(unit).value);
      }
      changed.clear();
    };
  }

  @Override
  public Runnable tree() {
    ImmutableArray<Entity> nodes = spawnLinked(Script::parent);
    Picks picks = Script.movedTrees(units.length);
    return () -> {
      for (int tree : picks.next()) {
        VELOCITIES.get(units[tree * Script.TREE]).x++;
      }
      for (int i = 0; i < nodes.size(); i++) {
        Entity node = nodes.get(i);
        Entity parent = LINKS.get(node).other();
        POSITIONS
            .get(node)
            .place(parent == null ? null : POSITIONS.get(parent), VELOCITIES.get(node));
      }
    };
  }

  @Override
  public Runnable chase() {
    ImmutableArray<Entity> chasers = spawnLinked(i -> Script.prey(i, 0, units.length));
    return () -> {
      for (int i = 0; i < chasers.size(); i++) {
        Entity unit = chasers.get(i);
        POSITIONS.get(unit).steer(VELOCITIES.get(unit), POSITIONS.get(LINKS.get(unit).other()));
      }
    };
  }

  @Override
  public Runnable replace() {
    List<Mark> marks = Mark.six();
    List<List<Mark>> kinds =
        IntStream.range(0, Script.KINDS).mapToObj(kind -> Inputs.bits(kind, marks)).toList();
    Arrays.setAll(units, i -> spawn(i, kinds.get(Script.kind(i))));
    ImmutableArray<Entity> movers = having(VelocityComponent.class);
    Picks picks = Script.replaced(units.length);
    return () -> {
      for (int i : picks.next()) {
        engine.removeEntity(units[i]);
        units[i] = spawn(i, kinds.get(Script.kind(i)));
      }
      for (int i = 0; i < movers.size(); i++) {
        POSITIONS.get(movers.get(i)).move(VELOCITIES.get(movers.get(i)));
      }
    };
  }

  @Override
  public long digest(int index) {
    Entity unit = units[index];
    int kind = Script.kindOf(Mark.six(), mark -> unit.getComponent(mark.getClass()) != null);
    return POSITIONS
        .get(unit)
        .digest(VELOCITIES.get(unit), HEALTHS.get(unit), EXTRAS.get(unit), kind);
  }

  private void spawnAll() {
    Arrays.setAll(units, i -> spawn(i, List.of()));
  }

  private ImmutableArray<Entity> spawnLinked(IntUnaryOperator link) {
    spawnAll();
    for (int i = 0; i < units.length; i++) {
      int other = link.applyAsInt(i);
      units[i].add(new Link(other == Script.NO_PARENT ? null : units[other]));
    }
    return having(Link.class);
  }

  private Entity spawn(int index, List<Mark> marks) {
    Entity unit =
        AshleyPeer.body(index)
            .add(HealthComponent.of(Inputs.FULL_HEALTH))
            .add(new ExtraComponent());
    marks.forEach(unit::add);
    engine.addEntity(unit);
    return unit;
  }

  private ImmutableArray<Entity> having(Class<? extends Component> type) {
    return engine.getEntitiesFor(Family.all(type).get());
  }
}
