package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.Signals;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The model's account of each loop of {@link Watchers}. */
@SuppressWarnings("ImmutableEnumChecker") // Its filters and lists cannot change.
enum Watch {
  EARLY(Filter.of(Heat.class), List.of(Heat.class), List.of(Heat.class), null),
  EARLY_CHUNKS(Filter.of(Badge.class), List.of(Badge.class), List.of(), null),
  COOLING(Filter.of(Heat.class), List.of(Heat.class), List.of(Heat.class), null),
  DIMMING(Filter.of(Heat.class, Marked.class), List.of(Heat.class), List.of(Heat.class), null),
  BURNING(Filter.of(Burn.class), List.of(Burn.class), List.of(Burn.class), null),
  SIFTED(
      Filter.of(Heat.class, Badge.class)
          .withAny(Marked.class, Lit.class, Burn.class)
          .without(Guards.class, Hunts.class),
      List.of(Heat.class, Badge.class),
      List.of(Badge.class, Burn.class),
      null),
  BAGS(Filter.of(Bag.class), List.of(Bag.class), List.of(Bag.class), null),
  DEEDS(Filter.of(Deed.class), List.of(Deed.class), List.of(Deed.class), null),
  FOLLOWERS(Filter.of(Follows.class), List.of(Follows.class), List.of(Follows.class), null),
  GUARDS(
      Filter.of(Guards.class).without(Lit.class),
      List.of(Guards.class),
      List.of(Guards.class),
      null),
  CARRIERS(
      Filter.of(Bag.class, Burn.class).without(Haunts.class),
      List.of(),
      List.of(Burn.class, Guards.class),
      null),
  HEIGHTS(
      Filter.of(Heat.class, Height.class).without(Lit.class),
      List.of(Heat.class),
      List.of(Heat.class),
      Height.class),
  TALL(Filter.of(Height.class), List.of(Height.class), List.of(Height.class), null),
  SCORCHED(Filter.of(Badge.class), List.of(Badge.class), List.of(), Burn.class),
  DEPTHS(Filter.of(Depth.class).without(Hunts.class), List.of(), List.of(), Depth.class),
  SELDOM(Filter.of(Heat.class).without(Lit.class), List.of(Heat.class), List.of(Heat.class), null),
  SELDOM_SPARSE(
      Filter.of(Burn.class).withAny(Team.class, Marked.class),
      List.of(Burn.class),
      List.of(Burn.class),
      null),
  SELDOM_TREE(
      Filter.of(Badge.class).without(Bag.class), List.of(Badge.class), List.of(), Heat.class),
  PEERS(Filter.of(Badge.class, Lit.class), List.of(), List.of(), null),
  FANS(Filter.of(Follows.class), List.of(), List.of(), null);

  static final List<Watch> ALL = List.of(values());

  final Filter filter;
  final List<Class<?>> changed;
  final List<Class<?>> reads;
  final @Nullable Class<?> ofParent;

  Watch(Filter filter, List<Class<?>> changed, List<Class<?>> reads, @Nullable Class<?> ofParent) {
    this.filter = filter;
    this.changed = changed;
    this.reads = reads;
    this.ofParent = ofParent;
  }

  void report(Signals<Visit> visits, long entity, @Nullable Object... seen) {
    visits.send(entity, new Visit(this, Arrays.asList(seen)));
  }
}
