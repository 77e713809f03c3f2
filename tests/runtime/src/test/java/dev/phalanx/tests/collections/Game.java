package dev.phalanx.tests.collections;

import dev.phalanx.Commands;
import dev.phalanx.Reservations;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

@Schema
interface Game {}

enum Sort {
  SWORD,
  POTION,
  KEY
}

record Item(
    Sort sort, int count, @Nullable String label, List<Float> charges, @Transient Object icon) {}

record Slot(@EntityId long item, int count) {}

@Fragment
final class Bag {
  final List<Item> items = new ArrayList<>();
  final int[] belt = new int[3];
  Map<String, Set<Sort>> chests = new LinkedHashMap<>();
}

@Fragment
@SuppressWarnings("ArrayRecordComponent")
record Grid(
    boolean[] flags,
    byte[] bytes,
    short[] shorts,
    char[] chars,
    long[] longs,
    float[][] rows,
    double[] doubles,
    Sort[] sorts) {}

@Fragment
record Kinds(
    Deque<Integer> queue,
    EnumSet<Sort> sorts,
    EnumMap<Sort, Long> totals,
    SortedMap<String, Boolean> flags,
    LinkedList<Character> letters) {}

@Fragment
record Words(Set<String> set) {}

@Fragment
@SuppressWarnings("ArrayRecordComponent")
record Squad(@EntityId(onGone = OnGone.CLEAR) long[] members, @EntityId long[] history) {}

@Fragment(sparse = true)
@SuppressWarnings("ArrayRecordComponent")
record Allies(@EntityId(onGone = OnGone.REMOVE) long[] members) {}

@Fragment
record Hotbar(List<Slot> slots) {}

@SharedFragment
record Route(List<Integer> stops) {}

@Signal
record Trade(List<String> goods) {}

@Subsystem
final class Scores {
  Map<String, Integer> byName = new TreeMap<>();
}

@Subsystem
@Transient
final class Seen {
  final List<Object> things = new ArrayList<>();
}

@Processor
final class Watching {
  @OnSignal
  void trade(Trade trade, @Write Seen seen) {
    seen.things.add(trade);
  }

  @ForEach(changed = Squad.class)
  void squads(@EntityId long entity, @Write Seen seen) {
    seen.things.add(entity);
  }
}

@Processor(autoRegister = false)
final class Recruiting {
  @ForEach
  void recruit(SquadRef squad, Reservations reservations, Commands commands) {
    long recruit = reservations.reserve();
    squad.setMembers(new long[] {recruit, reservations.reserve()});
    commands.destroy(squad.history()[0]);
    commands.build(recruit, Words.class);
  }
}
