package dev.phalanx.tests.scatteredmodel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The model's account of each method of {@link Observers}, in schedule order. */
@SuppressWarnings("ImmutableEnumChecker") // Its filters and lists cannot change.
enum Hook {
  IGNITED(true, Filter.of(Heat.class, Burn.class).without(Marked.class), Heat.class, Burn.class),
  BURN_ADDED(true, Filter.of(Burn.class), Burn.class, Heat.class),
  BURN_REMOVED(false, Filter.of(Burn.class), Burn.class),
  QUENCHED(false, IGNITED.filter, Heat.class, Burn.class),
  HIDDEN(true, Filter.of(Badge.class).without(Lit.class, Bag.class), Badge.class),
  REVEALED(false, HIDDEN.filter, Badge.class),
  JOINED(true, Filter.of().withAny(Lit.class, Team.class, Deed.class), Team.class),
  LEFT(false, JOINED.filter, Team.class),
  HUNTING(true, Filter.of(Hunts.class), Hunts.class),
  RESTING(false, HUNTING.filter, Hunts.class),
  POSTED(true, Filter.of(Guards.class)),
  RELIEVED(false, POSTED.filter);

  static final List<Hook> ALL = List.of(values());

  /** One call of an observer. */
  record Call(int serial, Hook hook, List<@Nullable Object> seen) {
    /**
     * Names the calls among which the order is fixed. It is not between entities, or between two
     * fragments that one destroy removes.
     */
    List<Integer> lane() {
      return List.of(serial, hook.filter.all() & Types.mask(Hunts.class, Guards.class));
    }
  }

  final boolean isEnter;
  final Filter filter;
  final List<Class<?>> reads;

  Hook(boolean isEnter, Filter filter, Class<?>... reads) {
    this.isEnter = isEnter;
    this.filter = filter;
    this.reads = List.of(reads);
  }
}
