package dev.phalanx.tests.snapshot.town;

import dev.phalanx.ChildOf;
import dev.phalanx.Chunk;
import dev.phalanx.Codec;
import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Lifecycle;
import dev.phalanx.OnParentGone;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world with every kind of state that a snapshot holds. The checked-in format 1 file was written
 * from it, so its names and rules must stay as they are.
 */
@Schema
public interface Town {
  enum Mood {
    CALM,
    ANGRY,
    ASLEEP
  }

  record Point(float x, float y) {}

  @Fragment
  record Body(Point at, double mass, Mood mood, @EntityId long friend) {}

  @Fragment
  record Odds(boolean flag, byte tiny, short small, char letter, int whole, long large) {}

  @Fragment
  class Bag {
    public @Nullable String label = "bag";
    public List<String> items = new ArrayList<>();
    @Transient public int cache = 7;
  }

  @Fragment(presentation = true)
  record Sprite(int frame) {}

  @Tag
  record Mayor() {}

  @Tag(sparse = true)
  record Selected() {}

  @SharedFragment
  record Street(String name, int speed) {}

  @SharedFragment
  class Purse {
    public long coins = 10;
  }

  @ChunkFragment
  class Visits {
    public int count;
  }

  @Signal
  record Bell(int strokes) {}

  @Subsystem
  class Ledger implements Lifecycle {
    public long total;
    public final List<String> calls = new ArrayList<>();
    public boolean refuseNextLoad;

    @Override
    public void save(DataOutput out) throws IOException {
      out.writeLong(total);
    }

    @Override
    public void load(DataInput in) throws IOException {
      calls.add("load");
      total = in.readLong();
      if (refuseNextLoad) {
        refuseNextLoad = false;
        throw new IOException("refused");
      }
    }

    @Override
    public void beforeRestore(World world) {
      calls.add("before " + world.count());
    }

    @Override
    public void afterRestore(World world) {
      calls.add("after " + world.count());
    }
  }

  @Processor
  class Listen {
    @OnSignal
    void hear(Bell bell, Town_BodyRef body, @Write Ledger ledger) {
      body.setMass(body.mass() + bell.strokes());
      ledger.total += bell.strokes();
    }
  }

  @Processor(after = Listen.class)
  class Live {
    @ForEach(parallel = true, none = Selected.class)
    void walk(Town_BodyRef body, Street street, Tick tick) {
      body.setAtX(body.atX() + (float) StrictMath.sin(body.mass()) * street.speed() * tick.delta());
    }

    @ForEachChunk(changed = Odds.class)
    void audit(Chunk chunk, @Write Visits visits, @Write Ledger ledger) {
      visits.count++;
      ledger.total += (long) chunk.size() * visits.count;
    }

    @ForEach(all = Mayor.class)
    void govern(
        @EntityId long self,
        @Write Purse purse,
        Tick tick,
        Signals<Bell> bells,
        Commands commands) {
      purse.coins++;
      bells.send(self, new Bell(1));
      bells.sendAfter(self, new Bell(3), 0.35);
      commands.spawn(
          new Body(new Point(tick.index(), 0), 1, Mood.CALM, self),
          new Street("New", 2),
          ChildOf.parent(self));
    }

    @ForEach(none = Mayor.class)
    void age(@EntityId long self, Town_BodyView body, Tick tick, Commands commands) {
      if (body.mood() == Mood.CALM && (self + tick.index()) % 7 == 0) {
        commands.destroy(self);
      }
    }
  }

  @Fragment
  record Note(StringBuilder text) {}

  Codec<List<String>> ITEMS =
      new Codec<>() {
        @Override
        public void write(List<String> items, DataOutput out) throws IOException {
          out.writeInt(items.size());
          for (String item : items) {
            out.writeUTF(item);
          }
        }

        @Override
        public List<String> read(DataInput in) throws IOException {
          List<String> items = new ArrayList<>();
          for (int left = in.readInt(); left > 0; left--) {
            items.add(in.readUTF());
          }
          return items;
        }
      };

  static World empty() {
    return TownSchema.builder().codec(Bag.class, "items", ITEMS).build();
  }

  /** Returns a town that has run for five ticks. Its first entity is the mayor. */
  static World settled(int citizens) {
    return settle(empty(), citizens);
  }

  static World settle(World world, int citizens) {
    Bag bag = new Bag();
    bag.label = "Grüße \ud800";
    bag.items.add("key");
    bag.cache = 99;
    long mayor =
        world.spawn(
            new Body(new Point(1, 2), 80, Mood.ANGRY, Entities.NONE),
            new Odds(true, (byte) -3, (short) 300, 'ß', 70_000, 1L << 40),
            bag,
            new Sprite(4),
            Mayor.class,
            Purse.class,
            Visits.class);
    for (int i = 0; i < citizens; i++) {
      long citizen =
          world.spawn(
              new Body(new Point(i, -i), i, Mood.values()[i % 3], mayor),
              new Street(i % 10 == 0 ? "High" : "Low", 1),
              Odds.class,
              Visits.class);
      if (i % 4 == 1) {
        world.add(citizen, Selected.class);
        world.setParent(citizen, mayor, OnParentGone.DETACH);
      }
    }
    run(world, 5);
    world.signals(Bell.class).broadcast(new Bell(12));
    return world;
  }

  static void run(World world, int ticks) {
    for (int i = 0; i < ticks; i++) {
      world.tick(0.1f);
    }
  }

  long MAYOR = 1L << 32;
}
