package dev.phalanx.tests.scatteredmodel;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.Entities;
import dev.phalanx.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The realm with no chunks, marks, indexes or threads: what a world must be equal to. */
final class Model {
  final Store store;
  int refusals;
  private final Map<Watch, Map<Long, List<@Nullable Object>>> visits = new EnumMap<>(Watch.class);

  Model(boolean isObserved) {
    store = new Store(isObserved);
  }

  /** Takes a step that a world has taken, and throws unless both did and hold the same. */
  void follow(Step step, Run.Outcome outcome, World world) {
    store.handles = new HashMap<>();
    EveryoneQuery.of(world).forEach(row -> store.handles.put(row.serial().number(), row.entity()));
    store.calls.clear();
    visits.clear();
    refusals = 0;
    step.applyTo(this);

    compare("Observer calls", byLane(outcome.calls()), byLane(store.calls));
    Watch.ALL.forEach(watch -> compareVisits(watch, outcome.visits()));
    store.entities.values().forEach(entity -> entity.compareWith(world));
    assertWithMessage("entities").that(world.count()).isEqualTo(store.entities.size());
    assertWithMessage("refused calls").that(outcome.refusals()).isEqualTo(refusals);
    assertWithMessage("dropped commands").that(world.droppedCommands()).isEqualTo(store.dropped);
    for (Selection selection : Selection.values()) {
      assertWithMessage("%s", selection)
          .that(selection.in(world).count())
          .isEqualTo(store.matching(selection.filter).size());
    }
  }

  void tick(Plan plan) {
    run(Watch.EARLY, Watch.EARLY_CHUNKS);
    write(plan, List.of(Route.values()));
    askIndexes();
    store.commands.addAll(plan.commands());
    store.flush();
    run(Watch.COOLING, Watch.DIMMING, Watch.BURNING);
    run(Watch.SIFTED, Watch.BAGS, Watch.DEEDS, Watch.FOLLOWERS, Watch.GUARDS, Watch.CARRIERS);
    run(Watch.HEIGHTS, Watch.TALL, Watch.SCORCHED, Watch.DEPTHS);
  }

  void runSeldom() {
    run(Watch.SELDOM, Watch.SELDOM_SPARSE, Watch.SELDOM_TREE);
    store.flush();
  }

  void write(Plan plan, List<Route> routes) {
    for (Route route : routes) {
      if (route == Route.OPTIONAL_REFS
          || (route == Route.QUERY && plan.writes().containsKey(route))) {
        // A ref to objects counts as a write, whatever is done with it.
        for (Entity entity : store.matching(route.filter)) {
          route.types.stream()
              .filter(type -> Types.holdsObject(type) && entity.has(type))
              .forEach(type -> store.write(entity, entity.get(type), null));
        }
      }
      plan.by(route)
          .forEach(
              (handle, values) ->
                  values.forEach(value -> write(route, store.entities.get(handle), value)));
    }
  }

  private void write(Route route, Entity entity, Object value) {
    if (route == Route.LOOKUPS) {
      store.write(entity, value, null);
    } else if (route.filter.matches(entity.types())) {
      store.writeInPlace(entity, value, null);
    }
  }

  private void run(Watch... watches) {
    for (Watch watch : watches) {
      Map<Long, List<@Nullable Object>> visited = visitsOf(watch);
      List<Entity> matches = new ArrayList<>(store.matching(watch.filter));
      if (watch.ofParent != null) {
        matches.sort(Comparator.comparingInt(Entity::depth));
      }
      for (Entity entity : matches) {
        Entity parent = watch.ofParent == null ? null : entity.parent;
        if (entity.due.remove(watch)
            || watch.changed.isEmpty()
            || (parent != null && visited.containsKey(parent.handle))) {
          List<@Nullable Object> seen = entity.values(watch.reads);
          Object above = parent == null ? null : parent.get(watch.ofParent);
          if (watch.ofParent != null) {
            seen.add(above);
          }
          visited.put(entity.handle, seen);
          act(watch, entity, above);
        }
      }
    }
  }

  private void act(Watch watch, Entity entity, @Nullable Object above) {
    Heat heat = entity.get(Heat.class);
    Burn burn = entity.get(Burn.class);
    switch (watch) {
      case COOLING -> store.writeInPlace(entity, new Heat(heat.degrees() / 2, heat.glow()), watch);
      case DIMMING -> {
        if (heat.degrees() > 0) {
          store.write(entity, new Heat(heat.degrees(), 0), watch);
        }
      }
      case BURNING ->
          store.writeInPlace(entity, new Burn(burn.level() / 2, burn.flame(), burn.fuel()), watch);
      case HEIGHTS ->
          store.writeInPlace(
              entity,
              new Height(heat.degrees() + (above instanceof Height base ? base.value() : 0)),
              watch);
      case DEPTHS ->
          store.writeInPlace(
              entity, new Depth(above instanceof Depth base ? base.value() + 1 : 0), watch);
      default -> {}
    }
  }

  private void askIndexes() {
    Map<Integer, List<Long>> ranks = Key.RANK.scan(store);
    Map<String, List<Long>> names = Key.NAME.scan(store);
    Map<Hue, List<Long>> flames = Key.FLAME.scan(store);
    for (Entity entity : store.matching(Watch.PEERS.filter)) {
      Badge badge = entity.get(Badge.class);
      visitsOf(Watch.PEERS)
          .put(
              entity.handle,
              Arrays.asList(
                  ranks.get(badge.rank()).size(),
                  Key.firstOf(names.get(badge.name())),
                  Key.firstOf(flames.get(badge.hue()))));
    }
    int smouldering = Key.LEVEL.scan(store).getOrDefault(1, List.of()).size();
    Map<Long, List<Long>> hunters = Key.PREY.scan(store);
    for (Entity entity : store.matching(Watch.FANS.filter)) {
      long handle = entity.get(Follows.class).idol();
      Entity idol = store.entities.get(handle);
      visitsOf(Watch.FANS)
          .put(
              entity.handle,
              Arrays.asList(
                  smouldering,
                  Key.firstOf(hunters.get(handle)),
                  idol != null,
                  idol != null && idol.has(Marked.class),
                  idol != null && idol.has(Lit.class),
                  idol == null ? null : idol.get(Team.class)));
    }
  }

  private Map<Long, List<@Nullable Object>> visitsOf(Watch watch) {
    return visits.computeIfAbsent(watch, key -> new HashMap<>());
  }

  private void compareVisits(Watch watch, Map<Watch, List<Run.Seen>> all) {
    Map<Long, List<@Nullable Object>> actual = new HashMap<>();
    for (Run.Seen seen : all.getOrDefault(watch, List.of())) {
      if (actual.put(seen.entity(), seen.values()) != null) {
        throw new AssertionError(watch + " visited " + Entities.toString(seen.entity()) + " twice");
      }
    }
    if (watch == Watch.EARLY_CHUNKS) {
      // It goes by chunk, so it also visits the neighbours.
      actual.keySet().retainAll(visitsOf(watch).keySet());
    }
    compare("Visits of " + watch, actual, visitsOf(watch));
  }

  private static Map<List<Integer>, List<Hook.Call>> byLane(List<Hook.Call> calls) {
    return calls.stream().collect(Collectors.groupingBy(Hook.Call::lane));
  }

  // The maps are too long to print.
  private <K> void compare(String what, Map<K, ?> actual, Map<K, ?> expected) {
    if (!actual.equals(expected)) {
      K key =
          Stream.concat(actual.keySet().stream(), expected.keySet().stream())
              .filter(each -> !Objects.equals(actual.get(each), expected.get(each)))
              .findFirst()
              .orElseThrow();
      Object who =
          key instanceof Long handle && store.entities.containsKey(handle)
              ? store.entities.get(handle)
              : key;
      throw new AssertionError(
          "%s for %s: the world has %s, the model %s"
              .formatted(what, who, actual.get(key), expected.get(key)));
    }
  }
}
