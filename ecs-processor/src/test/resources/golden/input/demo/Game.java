package demo;

import dev.phalanx.*;
import dev.phalanx.annotations.*;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of everything. */
@Schema
public interface Game {}

@Fragment
record Position(float x, float y) {}

record Offset(float x, short layer) {}

enum Kind {
  @Renamed(from = "FOOT")
  INFANTRY,
  CAVALRY
}

@Fragment
@Renamed(from = "Trooper")
class Soldier {
  Kind kind = Kind.INFANTRY;
  @Renamed(from = "shift") Offset offset;
  @EntityId long target;
  transient @Nullable List<String> notes;
}

@Tag
interface Frozen {}

@Tag(sparse = true)
record Selected() {}

@SharedFragment
class Team {
  int score;
}

@ChunkFragment
class Lod {
  int level;
}

@Signal
record Siren(float volume) {}

@Subsystem
class Grid {}

@Group
interface Combat {}

@Query(none = Frozen.class)
interface Movers {
  PositionRef position();

  @IfPresent
  SoldierView soldier();

  Team team();
}

class Sum implements Local {
  float total;

  @Override
  public void reset() {
    total = 0;
  }
}

@Processor
class Movement {
  @ForEach(parallel = true, none = Frozen.class)
  void move(PositionRef p, Tick tick) {
    p.setX(p.x() + tick.delta());
  }
}

@Processor(phase = Phase.POST_PHYSICS, group = Combat.class, modes = Mode.STANDALONE)
class Everything {
  @ForEach(all = Selected.class)
  void follow(
      @EntityId long self, PositionRef p, @Parent PositionView up, @IfPresent SoldierRef s) {}

  @ForEachChunk(parallel = true, changed = Position.class, chunkFilter = "near")
  void add(Chunk chunk, PositionColumns p, @Write Lod lod, Sum sum, Commands commands) {}

  boolean near(Lod lod, @IfPresent Team team) {
    return lod.level == 0;
  }

  @Execute
  void gather(Locals<Sum> sums, MoversQuery movers, @Write Grid grid, Signals<Siren> sirens)
      throws java.io.IOException {}

  @OnSignal
  void flee(Siren siren, SoldierRef soldier, PositionLookup positions) {}

  @OnSignal
  void hear(Siren siren, @EntityId long addressee, Reservations reservations) {}

  @OnRemove(Soldier.class)
  void mourn(@Write Team team, Hierarchy hierarchy, PositionLookup.Writable positions) {}
}

@Fragment(sparse = true)
record Poison(float dose, @EntityId(onGone = OnGone.CLEAR) long source) {}

record Seat(@Indexed short number, float height) {}

@Fragment
record Account(
    @Indexed String name,
    float credit,
    @Indexed Kind kind,
    Seat seat,
    @Indexed @EntityId(onGone = OnGone.DESTROY) long owner) {}

@Query(all = Selected.class)
interface Patients {
  PositionView position();

  @IfPresent
  PoisonRef poison();
}

@Processor(phase = Phase.FRAME_END)
class Scattered {
  @ForEach
  void spread(PoisonRef poison, @Parent PoisonView up, Entities entities) {}

  @ForEach(changed = Position.class)
  void track(PositionView position, @IfPresent PoisonView poison, AccountIndex accounts) {}

  @OnEnter(none = Frozen.class)
  void sicken(PoisonView poison, FrozenLookup frozen, TeamLookup teams) {}

  @OnExit(any = {Poison.class, Frozen.class})
  void recover(@EntityId long self, PoisonLookup.Writable poisons) {}
}

@Query(none = Frozen.class)
@Spatial(value = Position.class, cell = 2.5f)
interface Crowd {
  PositionRef position();

  @IfPresent
  PoisonView poison();

  Team team();
}

@Processor(phase = Phase.END_PHYSICS)
class Jostling {
  @ForEach(parallel = true)
  void push(PositionRef position, CrowdQuery.Near near) {}
}

class Vector {
  float x;
  float y;
}

record Item(String name, int count) {}

interface Laden {
  List<Item> items();

  default boolean isEmpty() {
    return items().isEmpty();
  }
}

interface Steered {
  void setHeadingX(float x);

  default void halt() {
    setHeadingX(0);
  }
}

@Fragment(accessors = {Laden.class, Steered.class})
class Cart {
  @Inline final Vector heading = new Vector();
  final List<Item> items = new ArrayList<>();
  @EntityId(onGone = OnGone.CLEAR) long[] riders = {};
}

@Group(every = 0.25f)
interface Trade {}

@Processor(phase = Phase.START_PHYSICS, group = Trade.class)
class Hauling {
  @ForEach
  void haul(CartRef cart) {
    if (cart.isEmpty()) {
      cart.halt();
    }
  }
}

@Processor(phase = Phase.START_PHYSICS, group = Trade.class, every = 2)
class Tolls {
  @ForEach
  void charge(CartView cart) {}
}
