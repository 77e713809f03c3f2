package dev.phalanx.benchmarks.game;

import static java.util.Objects.requireNonNull;

import dev.phalanx.benchmarks.trial.Inputs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** An array of plain objects, with direct references and lists that are kept by hand. */
public final class ObjectGame implements Game {
  private final int count;
  private Unit[] all = {};

  private static final class Poisonable extends Unit {
    int damage;
    int placeInList;

    Poisonable(int index) {
      super(index);
    }
  }

  private static final class Linked extends Unit {
    @Nullable Unit other;

    Linked(int index) {
      super(index);
    }
  }

  private static final class OfAKind extends Unit {
    private final int kind;

    OfAKind(int index) {
      super(index);
      kind = Script.kind(index);
    }

    @Override
    int kind() {
      return kind;
    }
  }

  public ObjectGame(int count) {
    this.count = count;
  }

  @Override
  public Runnable status() {
    Poisonable[] units = fill(new Poisonable[count], Poisonable::new);
    Picks picks = Script.poisoned(count);
    List<Poisonable> poisoned = new ArrayList<>();
    return () -> {
      for (int i : picks.last()) {
        cure(units[i], poisoned);
      }
      for (int i : picks.next()) {
        units[i].damage = Script.damage(i);
        units[i].placeInList = poisoned.size();
        poisoned.add(units[i]);
      }
      for (Poisonable unit : poisoned) {
        unit.health -= (float) unit.damage;
      }
    };
  }

  private static void cure(Poisonable unit, List<Poisonable> poisoned) {
    if (unit.damage == 0) {
      return;
    }
    unit.damage = 0;
    Poisonable last = poisoned.remove(poisoned.size() - 1);
    if (unit.placeInList < poisoned.size()) {
      last.placeInList = unit.placeInList;
      poisoned.set(unit.placeInList, last);
    }
  }

  @Override
  public Runnable changes() {
    Unit[] units = fill(new Unit[count], Unit::new);
    Picks picks = Script.hit(count);
    List<Unit> changed = new ArrayList<>();
    return () -> {
      for (int i : picks.next()) {
        units[i].health--;
        changed.add(units[i]);
      }
      for (Unit unit : changed) {
        unit.a = Script.loss(unit.health);
      }
      changed.clear();
    };
  }

  @Override
  public Runnable tree() {
    Linked[] nodes = fill(new Linked[count], Linked::new);
    for (int i = 0; i < count; i++) {
      nodes[i].other = Script.parent(i) == Script.NO_PARENT ? null : nodes[Script.parent(i)];
    }
    Picks picks = Script.movedTrees(count);
    return () -> {
      for (int tree : picks.next()) {
        nodes[tree * Script.TREE].vx++;
      }
      for (Linked node : nodes) {
        Unit parent = node.other;
        node.x = parent == null ? node.vx : parent.x + node.vx;
        node.y = parent == null ? node.vy : parent.y + node.vy;
        node.z = parent == null ? node.vz : parent.z + node.vz;
      }
    };
  }

  @Override
  public Runnable chase() {
    Linked[] units = fill(new Linked[count], Linked::new);
    for (int i = 0; i < count; i++) {
      units[i].other = units[Script.prey(i, 0, count)];
    }
    return () -> {
      for (Linked unit : units) {
        Unit prey = requireNonNull(unit.other);
        unit.vx += (prey.x - unit.x) * Inputs.DELTA;
        unit.vy += (prey.y - unit.y) * Inputs.DELTA;
        unit.vz += (prey.z - unit.z) * Inputs.DELTA;
      }
    };
  }

  @Override
  public Runnable replace() {
    OfAKind[] units = fill(new OfAKind[count], OfAKind::new);
    Picks picks = Script.replaced(count);
    return () -> {
      for (int i : picks.next()) {
        units[i] = new OfAKind(i);
      }
      for (OfAKind unit : units) {
        unit.move();
      }
    };
  }

  @Override
  public long digest(int unit) {
    return all[unit].digest();
  }

  private <T extends Unit> T[] fill(T[] units, IntFunction<T> spawn) {
    Arrays.setAll(units, spawn);
    all = units;
    return units;
  }
}
