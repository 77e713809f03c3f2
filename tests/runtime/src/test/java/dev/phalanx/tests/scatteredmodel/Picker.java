package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.Entities;
import dev.phalanx.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Makes up the steps of a run, from its seed and from what is there by then. */
final class Picker {
  private static final List<Class<?>> TYPES = Types.ALL.subList(1, Types.ALL.size());
  private static final List<Class<?>> USUAL =
      List.of(Heat.class, Badge.class, Height.class, Burn.class, Depth.class);

  private final SplittableRandom dice;
  private final Values values;
  private final Store store;
  private final int population;
  private List<Long> rows = List.of();
  private int serials;
  private boolean hasJustSpawned;

  Picker(long seed, Store store, int population) {
    this.store = store;
    this.population = population;
    dice = new SplittableRandom(seed);
    values = new Values(dice, this::target);
  }

  /** Takes a world only for its order of rows, so that some changes go to neighbours. */
  Step next(World world) {
    rows = LongStream.of(EveryoneQuery.of(world).entities()).boxed().toList();
    if (rows.size() < population / 2) {
      hasJustSpawned = true;
      return crowd();
    }
    int choice = hasJustSpawned ? 0 : dice.nextInt(11);
    hasJustSpawned = false;
    return switch (choice) {
      case 0, 1, 2 ->
          new Step.Advance(plan(List.of(Route.values()), changes()), dice.nextBoolean());
      case 3 -> new Step.Advance(Plan.NOTHING, false);
      case 4, 5, 6 -> new Step.Calls(changes());
      case 7, 8 -> new Step.Flush(changes());
      case 9 -> new Step.Write(plan(Route.OUTSIDE, List.of()));
      default -> new Step.RunSeldom();
    };
  }

  private Step crowd() {
    Values unlinked = new Values(dice, () -> Entities.NONE);
    // The first has the usual types and is not lit, so that there is work for several threads.
    boolean isFirst = serials == 0;
    List<Object> parts =
        TYPES.stream()
            .filter(
                type ->
                    isFirst
                        ? USUAL.contains(type) || (type != Lit.class && isDrawn(type))
                        : isDrawn(type))
            .map(unlinked::part)
            .toList();
    int count = population - rows.size();
    serials += count;
    return new Step.Crowd(new Edit.Add(parts), serials - count, count, dice.nextLong());
  }

  private Plan plan(List<Route> routes, List<Change> commands) {
    Map<Route, Map<Long, List<Object>>> writes = new EnumMap<>(Route.class);
    for (Route route : routes) {
      if (dice.nextBoolean()) {
        Map<Long, List<Object>> planned = new LinkedHashMap<>();
        boolean mayKill = route.types.contains(PartOf.class);
        for (int left = dice.nextInt(2 + rows.size() / (mayKill ? 16 : 4)); left > 0; left--) {
          Entity entity = store.entities.get(living());
          planned.put(
              entity.handle,
              route.types.stream()
                  .filter(type -> entity.has(type) && dice.nextBoolean())
                  .map(type -> valueFor(entity, type))
                  .toList());
        }
        writes.put(route, planned);
      }
    }
    return new Plan(writes, commands);
  }

  private List<Change> changes() {
    List<Change> changes = new ArrayList<>();
    // Few entities take many changes, so that these meet.
    List<Long> focus = List.of(living(), living(), living());
    Set<Long> relinked = new HashSet<>();
    for (int left = dice.nextInt(30); left > 0; left--) {
      Entity entity = store.entities.get(dice.nextBoolean() ? values.pick(focus) : living());
      int choice = dice.nextInt(100);
      if (choice < 15) {
        Class<?> type = type();
        List<Edit> edits =
            Arrays.asList(new Edit.Add(List.of(values.part(type))), new Edit.Remove(type));
        if (entity.has(type)) {
          Collections.reverse(edits);
        }
        // There and back again.
        edits.forEach(edit -> changes.add(new Change.One(entity.handle, edit)));
      } else if (choice < 55) {
        changes.add(new Change.One(entity.handle, edit()));
      } else if (choice < 67) {
        Class<?> type = type();
        if (!Types.isTag(type)) {
          changes.add(new Change.Overwrite(entity.handle, valueFor(entity, type)));
        }
      } else if (choice < 82) {
        long parent = target();
        // The contract does not say whether a link to the same parent is a change.
        if (relinked.add(entity.handle)
            && (entity.parent == null || entity.parent.handle != parent)) {
          changes.add(new Change.Link(entity.handle, parent, values.fate()));
        }
      } else if (choice < 92) {
        List<Object> parts = TYPES.stream().filter(this::isDrawn).map(values::part).toList();
        changes.add(new Change.Spawn(new Serial(serials++), parts, target()));
      } else if (choice < 98) {
        int from = dice.nextInt(rows.size());
        int to =
            Math.min(rows.size(), from + 1 + dice.nextInt(dice.nextInt(4) == 0 ? rows.size() : 8));
        changes.add(new Change.Many(rows.subList(from, to), edit()));
      } else {
        changes.add(new Change.All(values.pick(List.of(Selection.values())), edit()));
      }
    }
    return changes;
  }

  private Edit edit() {
    if (dice.nextInt(8) == 0) {
      return new Edit.Destroy();
    }
    if (dice.nextInt(5) < 2) {
      return new Edit.Remove(type());
    }
    int count = dice.nextInt(3) == 0 ? 4 : 1;
    return new Edit.Add(
        Stream.<Class<?>>generate(this::type).limit(count).distinct().map(values::part).toList());
  }

  private Object valueFor(Entity entity, Class<?> type) {
    int choice = dice.nextInt(8);
    if (choice < 2 && entity.has(type)) {
      return entity.get(type);
    }
    return choice == 2 && Types.DEFAULTS.containsKey(type)
        ? Types.DEFAULTS.get(type)
        : values.of(type);
  }

  private boolean isDrawn(Class<?> type) {
    return dice.nextInt(4) < (USUAL.contains(type) ? 3 : 1);
  }

  private Class<?> type() {
    return values.pick(TYPES);
  }

  private long living() {
    return values.pick(rows);
  }

  private long target() {
    int choice = dice.nextInt(12);
    if (choice == 0 && !store.dead.isEmpty()) {
      return values.pick(store.dead);
    }
    return choice < 3 ? Entities.NONE : living();
  }
}
