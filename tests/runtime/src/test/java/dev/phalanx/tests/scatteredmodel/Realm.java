package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Tag;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A program whose state is scattered: sparse fragments, indexes, links and trees. */
@Schema
interface Realm {}

/** Every entity has its own, so the model can name one before it knows the handle. */
@Fragment
record Serial(int number) {}

@Fragment
record Heat(int degrees, float glow) {}

enum Hue {
  RED,
  BLUE
}

@Fragment
record Badge(
    @Indexed int rank, @Indexed @Nullable Hue hue, @Indexed @Nullable String name, int wear) {}

@Fragment(sparse = true)
record Burn(@Indexed int level, @Indexed @Nullable Hue flame, int fuel) {}

@Fragment(sparse = true)
final class Bag {
  @Indexed @Nullable String owner = "nobody";
  BitSet items = new BitSet();

  static Bag of(@Nullable String owner, BitSet items) {
    Bag bag = new Bag();
    bag.owner = owner;
    bag.items.or(items);
    return bag;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bag that
        && Objects.equals(owner, that.owner)
        && items.equals(that.items);
  }

  @Override
  public int hashCode() {
    return Objects.hash(owner, items);
  }

  @Override
  public String toString() {
    return "Bag[" + owner + ", " + items + "]";
  }
}

@Fragment
record Deed(BitSet plots) {}

/** Derived down the hierarchy, where something has changed. */
@Fragment
record Height(int value) {}

/** Derived down the hierarchy, for all and in every tick. */
@Fragment(sparse = true)
record Depth(int value) {}

@Fragment
record Follows(
    @Indexed @EntityId(onGone = OnGone.CLEAR) long leader, @Indexed @EntityId long idol) {}

@Fragment
record Hunts(@Indexed @EntityId(onGone = OnGone.REMOVE) long prey) {}

@Fragment(sparse = true)
record Guards(
    @Indexed @EntityId(onGone = OnGone.REMOVE) long ward,
    @EntityId(onGone = OnGone.CLEAR) long post) {}

@Fragment
record PartOf(@Indexed @EntityId(onGone = OnGone.DESTROY) long whole) {}

@Fragment(sparse = true)
record Haunts(@EntityId(onGone = OnGone.DESTROY) long host) {}

@Tag
record Marked() {}

@Tag(sparse = true)
record Lit() {}

@SharedFragment
record Team(int number) {}

@Signal
record Poke() {}

/** What a loop saw of the addressee. As signals, visits keep their order on any threads. */
@Signal
record Visit(Watch watch, List<@Nullable Object> seen) {}

@Query
interface Everyone {
  SerialView serial();
}

@Query(all = Burn.class)
interface Aflame {}

@Query(
    all = Marked.class,
    none = {Guards.class, Hunts.class})
interface Idle {}

@Query(any = {Bag.class, Team.class, Lit.class})
interface Notable {}

@Query(none = Lit.class)
interface Unlit {
  HeatRef heat();

  @IfPresent
  @Nullable BadgeRef badge();

  @IfPresent
  @Nullable BurnRef burn();

  @IfPresent
  @Nullable BagRef bag();
}

@Query(none = Marked.class)
interface Unmarked {
  HeatRef heat();

  BadgeRef badge();
}
