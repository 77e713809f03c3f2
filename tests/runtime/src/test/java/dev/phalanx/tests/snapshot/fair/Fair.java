package dev.phalanx.tests.snapshot.fair;

import dev.phalanx.Entities;
import dev.phalanx.Lifecycle;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import dev.phalanx.tests.snapshot.town.Town;
import java.io.DataInput;
import java.io.DataOutput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The town, with sparse fragments, indexes, relations and changes by entity. */
@Schema(include = Town.class)
public interface Fair {
  @Fragment
  record Stall(int takings) {}

  @Fragment(sparse = true)
  record Ticket(@Indexed String name, int rides, @EntityId(onGone = OnGone.REMOVE) long seller) {}

  @Fragment(sparse = true)
  class Basket {
    public List<String> items = new ArrayList<>();
    @Indexed @Transient public int shelf = 7;
  }

  @Fragment(sparse = true, presentation = true)
  record Glow(int frame) {}

  @Fragment
  record Balloon(@EntityId(onGone = OnGone.DESTROY) long holder) {}

  /** Saves nothing, and says so with a method: a transient field would void the marks. */
  @Subsystem
  class Visited implements Lifecycle {
    public final List<Long> stalls = new ArrayList<>();
    public final List<Long> tickets = new ArrayList<>();
    public final List<Long> branches = new ArrayList<>();

    @Override
    public void save(DataOutput out) {}

    @Override
    public void load(DataInput in) {}
  }

  @Processor
  class Inspect {
    @ForEach(changed = Stall.class, none = Town.Selected.class)
    void stalls(@EntityId long self, @Write Visited visited) {
      visited.stalls.add(self);
    }

    @ForEach(changed = Ticket.class)
    void tickets(@EntityId long self, @Write Visited visited) {
      visited.tickets.add(self);
    }

    @ForEach(changed = Stall.class)
    void branches(
        @EntityId long self, @Parent @Nullable Fair_StallView head, @Write Visited visited) {
      visited.branches.add(self);
    }
  }

  static World empty() {
    return FairSchema.builder()
        .threads(1)
        .codec(Town.Bag.class, "items", Town.ITEMS)
        .codec(Basket.class, "items", Town.ITEMS)
        .build();
  }

  /** Returns a settled town whose fair has some changes that no method has seen. */
  static World opened(int citizens) {
    World world = Town.settle(empty(), citizens);
    long[] stalls = world.spawnMany(Template.builder().with(Stall.class).build(), 5);
    Basket basket = new Basket();
    basket.items.add("apple");
    world.add(stalls[1], new Ticket("Ada", 3, stalls[0]));
    world.add(stalls[3], new Ticket("Bo", 1, Town.MAYOR));
    world.add(stalls[3], basket);
    world.setParent(stalls[4], stalls[2]);
    world.spawn(new Balloon(stalls[1]), new Ticket("Ada", 0, Entities.NONE), Glow.class);
    Town.run(world, 1);
    world.set(stalls[2], new Stall(9));
    world.set(stalls[3], new Ticket("Bo", 2, Town.MAYOR));
    return world;
  }
}
