package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.Entities;
import dev.phalanx.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The indexed fields, each with its scan of the model and its calls on a world. */
final class Key<F, V> {
  private interface Loop<I, V> {
    void forEach(I index, V value, LongConsumer action);
  }

  static final Key<Badge, Integer> RANK =
      new Key<>(
          "rank",
          Badge.class,
          Badge::rank,
          BadgeIndex::of,
          BadgeIndex::firstWithRank,
          BadgeIndex::withRank,
          BadgeIndex::countWithRank,
          BadgeIndex::forEachWithRank);
  static final Key<Badge, Hue> HUE =
      new Key<>(
          "hue",
          Badge.class,
          Badge::hue,
          BadgeIndex::of,
          BadgeIndex::firstWithHue,
          BadgeIndex::withHue,
          BadgeIndex::countWithHue,
          BadgeIndex::forEachWithHue);
  static final Key<Badge, String> NAME =
      new Key<>(
          "name",
          Badge.class,
          Badge::name,
          BadgeIndex::of,
          BadgeIndex::firstWithName,
          BadgeIndex::withName,
          BadgeIndex::countWithName,
          BadgeIndex::forEachWithName);
  static final Key<Burn, Integer> LEVEL =
      new Key<>(
          "level",
          Burn.class,
          Burn::level,
          BurnIndex::of,
          BurnIndex::firstWithLevel,
          BurnIndex::withLevel,
          BurnIndex::countWithLevel,
          BurnIndex::forEachWithLevel);
  static final Key<Burn, Hue> FLAME =
      new Key<>(
          "flame",
          Burn.class,
          Burn::flame,
          BurnIndex::of,
          BurnIndex::firstWithFlame,
          BurnIndex::withFlame,
          BurnIndex::countWithFlame,
          BurnIndex::forEachWithFlame);
  static final Key<Bag, String> OWNER =
      new Key<>(
          "owner",
          Bag.class,
          bag -> bag.owner,
          BagIndex::of,
          BagIndex::firstWithOwner,
          BagIndex::withOwner,
          BagIndex::countWithOwner,
          BagIndex::forEachWithOwner);
  static final Key<Follows, Long> LEADER =
      new Key<>(
          "leader",
          Follows.class,
          Follows::leader,
          FollowsIndex::of,
          FollowsIndex::firstWithLeader,
          FollowsIndex::withLeader,
          FollowsIndex::countWithLeader,
          FollowsIndex::forEachWithLeader);
  static final Key<Follows, Long> IDOL =
      new Key<>(
          "idol",
          Follows.class,
          Follows::idol,
          FollowsIndex::of,
          FollowsIndex::firstWithIdol,
          FollowsIndex::withIdol,
          FollowsIndex::countWithIdol,
          FollowsIndex::forEachWithIdol);
  static final Key<Hunts, Long> PREY =
      new Key<>(
          "prey",
          Hunts.class,
          Hunts::prey,
          HuntsIndex::of,
          HuntsIndex::firstWithPrey,
          HuntsIndex::withPrey,
          HuntsIndex::countWithPrey,
          HuntsIndex::forEachWithPrey);
  static final Key<Guards, Long> WARD =
      new Key<>(
          "ward",
          Guards.class,
          Guards::ward,
          GuardsIndex::of,
          GuardsIndex::firstWithWard,
          GuardsIndex::withWard,
          GuardsIndex::countWithWard,
          GuardsIndex::forEachWithWard);
  static final Key<PartOf, Long> WHOLE =
      new Key<>(
          "whole",
          PartOf.class,
          PartOf::whole,
          PartOfIndex::of,
          PartOfIndex::firstWithWhole,
          PartOfIndex::withWhole,
          PartOfIndex::countWithWhole,
          PartOfIndex::forEachWithWhole);

  static final List<Key<?, ?>> ALL =
      List.of(RANK, HUE, NAME, LEVEL, FLAME, OWNER, LEADER, IDOL, PREY, WARD, WHOLE);

  private final String name;
  private final Class<F> type;
  private final Function<F, V> field;
  private final Function<World, BiPredicate<V, List<Long>>> agreement;

  private <I> Key(
      String name,
      Class<F> type,
      Function<F, V> field,
      Function<World, I> of,
      BiFunction<I, V, Long> first,
      BiFunction<I, V, long[]> all,
      BiFunction<I, V, Integer> count,
      Loop<I, V> loop) {
    this.name = name;
    this.type = type;
    this.field = field;
    agreement =
        world -> {
          I index = of.apply(world);
          return (value, expected) -> {
            List<Long> visited = new ArrayList<>();
            loop.forEach(index, value, visited::add);
            return visited.equals(expected)
                && first.apply(index, value) == firstOf(expected)
                && count.apply(index, value) == expected.size()
                && Arrays.equals(
                    all.apply(index, value),
                    expected.stream().mapToLong(Long::longValue).toArray());
          };
        };
  }

  static long firstOf(@Nullable List<Long> entities) {
    return entities == null || entities.isEmpty() ? Entities.NONE : entities.get(0);
  }

  /** Throws unless the index equals a scan, also for the values that no one has any more. */
  void compare(World world, Store store, Map<Key<?, ?>, Set<Object>> askedBefore) {
    Map<V, List<Long>> holders = scan(store);
    Set<Object> values = askedBefore.computeIfAbsent(this, key -> new HashSet<>());
    values.addAll(holders.keySet());
    BiPredicate<V, List<Long>> agrees = agreement.apply(world);
    for (Object each : values) {
      @SuppressWarnings("unchecked") // This key put it there.
      V value = (V) each;
      if (!agrees.test(value, holders.getOrDefault(value, List.of()))) {
        throw new AssertionError("The index differs from a scan for " + name + " = " + value);
      }
    }
  }

  /** Returns the entities by their value, in rising order of their indices. */
  Map<V, List<Long>> scan(Store store) {
    Map<V, List<Long>> holders = new HashMap<>();
    for (Entity entity : store.entities.values()) {
      if (entity.has(type)) {
        holders
            .computeIfAbsent(field.apply(entity.get(type)), value -> new ArrayList<>())
            .add(entity.handle);
      }
    }
    holders.values().forEach(list -> list.sort(Comparator.comparingInt(Long::intValue)));
    return holders;
  }
}
