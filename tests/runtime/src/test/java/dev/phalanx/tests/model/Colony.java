package dev.phalanx.tests.model;

import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Tag;
import org.jspecify.annotations.Nullable;

/** A program that uses every kind of data. {@link Rules} says how it behaves. */
@Schema
interface Colony {}

/** Every entity has one. The friend may be dead, which is where stale handles come from. */
@Fragment
record Core(int value, @EntityId long friend, long ticket) {}

@Fragment
record Label(@Nullable String text) {}

/** Follows the label, by way of {@code changed}. */
@Fragment
record LabelLength(int value) {}

/** The number of ancestors in an unbroken line that have a height, plus the top one's value. */
@Fragment
record Height(int value) {}

/** Observers shorten it round by round, and then may destroy its entity. */
@Fragment
record Fuse(int length) {}

@Tag
record Marked() {}

@Tag(sparse = true)
record Lit() {}

@Tag(sparse = true)
record Asleep() {}

@SharedFragment
record Team(int number) {}

@SharedFragment
class Purse {
  int coins;
}

@ChunkFragment
class Census {
  int rows;
  int visits;
}

@Signal
record Ping(int value) {}

@Query
interface Everyone {
  CoreView core();
}

@Query(all = Marked.class, none = Fuse.class)
interface Calm {
  CoreView core();
}

@Query(any = {Lit.class, Team.class})
interface Notable {
  CoreView core();
}

@Query(none = Label.class)
interface Nameless {
  CoreView core();
}
