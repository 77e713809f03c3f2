package dev.phalanx.tests.snapshot.market;

import dev.phalanx.ChildOf;
import dev.phalanx.Disabled;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.Inline;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Write;
import dev.phalanx.tests.snapshot.town.Town;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The town, with all that format 2 adds. The checked-in snapshot and bundle were written from it,
 * so its names and rules must stay as they are.
 */
@Schema(include = Town.class)
public interface Market {
  class Vector {
    public float x;
    public float y;
  }

  record Ware(String name, @Nullable Integer price, Town.Mood mood) {}

  @Fragment
  record Trader(@Indexed String name, @Renamed(from = "gold") int coins) {}

  @Fragment
  class Cart {
    @Inline public final Vector at = new Vector();
    public final List<Ware> wares = new ArrayList<>();
    public Map<String, int[]> sales = new LinkedHashMap<>();
    public Set<String> sorted = new TreeSet<>();
    public Set<Long> unordered = new HashSet<>();

    @EntityId(onGone = OnGone.CLEAR)
    public long[] guards = {};
  }

  @Fragment(sparse = true)
  record Debt(int amount, @EntityId(onGone = OnGone.REMOVE) long creditor) {}

  @Subsystem
  class Office {
    public int bells;
    public List<String> audited = new ArrayList<>();
    public Town.@Nullable Point gate;
  }

  @Processor(every = 1)
  class Ringing {
    @Execute
    void ring(@Write Office office) {
      office.bells++;
    }
  }

  @Processor(after = Ringing.class)
  class Auditing {
    @ForEach(changed = Trader.class)
    void audit(Market_TraderView trader, @Write Office office) {
      office.audited.add(trader.name());
    }
  }

  @Processor(before = Auditing.class)
  class Taxing {
    @ForEach
    void tax(Market_TraderRef trader) {
      trader.setCoins(trader.coins() - 1);
    }
  }

  static World empty() {
    return MarketSchema.builder().threads(1).codec(Town.Bag.class, "items", Town.ITEMS).build();
  }

  /** Returns the world of the snapshot, 1.5 seconds old. The bundle is Ada's export from it. */
  static World opened() {
    World world = Town.settle(empty(), 3);
    world.setEnabled(Taxing.class, false);
    long ada = world.spawn(new Trader("Ada", 7));
    long bo = world.spawn(new Trader("Bo", 2), new Debt(5, ada));
    long guard = world.spawn(new Debt(9, bo), Disabled.class, ChildOf.parent(ada));
    Cart cart = new Cart();
    cart.at.x = 3;
    cart.at.y = -4;
    cart.wares.add(new Ware("Käse", 12, Town.Mood.CALM));
    cart.wares.add(new Ware("mule", null, Town.Mood.ANGRY));
    cart.sales.put("may", new int[] {1, 2});
    cart.sales.put("june", new int[0]);
    cart.sorted.addAll(List.of("pear", "fig"));
    cart.unordered.addAll(List.of(1L << 40, 5L));
    cart.guards = new long[] {guard, bo};
    world.add(ada, cart);
    world.add(ada, new Town.Street("High", 1));
    world.subsystem(Office.class).gate = new Town.Point(8, 9);
    world.tick(1);
    world.set(bo, new Trader("Bo", 3));
    return world;
  }
}
