package dev.phalanx.gameplay.replication;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.Hierarchy;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.Inline;
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The types that the tests of replication share. */
@Schema
interface Game {
  List<Class<?>> REPLICATED =
      List.of(
          Pos.class,
          Serial.class,
          Kinds.class,
          Target.class,
          Label.class,
          Health.class,
          Boss.class,
          Picked.class,
          Poison.class,
          Tether.class,
          Wares.class,
          Squad.class,
          Team.class,
          Vault.class,
          ChildOf.class,
          Hit.class,
          Move.class,
          Say.class);

  enum Gait {
    WALK,
    RUN
  }

  record Span(short from, Gait gait) {}

  @Fragment
  record Pos(float x, float y, int floor) {}

  /** Tells a test which entity a replica is of. */
  @Fragment
  record Serial(int number) {}

  @Fragment
  record Kinds(boolean z, byte b, char c, int i, long l, float f, double d, Span span) {}

  @Fragment
  record Target(@EntityId long entity) {}

  @Fragment
  record Label(String text, @Transient List<String> cache) {}

  @Fragment
  record Health(int points) {
    public Health {
      if (points < 0) {
        throw new IllegalArgumentException("negative health");
      } else if (points == Integer.MAX_VALUE) {
        throw new NoClassDefFoundError("Immortality");
      }
    }
  }

  @Fragment(sparse = true)
  record Poison(
      @Indexed int dose, @EntityId(onGone = OnGone.REMOVE) long source, @Transient int shown) {}

  @Fragment
  record Tether(@Indexed @EntityId(onGone = OnGone.DESTROY) long anchor) {}

  @Fragment(sparse = true)
  record Orbit(float x, float y) {}

  /** Only clients give it. */
  @Fragment
  record Marker(@EntityId(onGone = OnGone.DESTROY) long over) {}

  @Fragment
  record Secret(int code) {}

  @Fragment
  record Bag(List<Object> items) {}

  final class Vector {
    float x;
    float y;
  }

  record Item(String name, Gait gait, List<Double> weights) {}

  record Claim(@EntityId long by, @Transient int note) {}

  record Stamp(int number, @Transient int note) {}

  @Fragment
  class Wares {
    @Inline final Vector at = new Vector();
    final List<Item> items = new ArrayList<>();
    byte[][] grid;
    Map<String, Integer> prices;
    Set<Stamp> stamps;
  }

  @Fragment
  @SuppressWarnings("ArrayRecordComponent")
  record Squad(@EntityId(onGone = OnGone.REMOVE) long[] members) {}

  @Fragment
  record Claims(Set<Claim> all) {}

  @SharedFragment
  record Team(int number) {}

  @SharedFragment
  class Herd {
    int size;
  }

  @Fragment
  record Vault(int gold) {}

  @Signal
  record Hit(int damage, @EntityId long by) {}

  @Signal
  record Move(float by) {}

  @Signal
  record Say(String text, List<Double> pauses) {}

  @Signal
  record Unlisted() {}

  /** What a client's processors have met. */
  @Subsystem
  class Diary {
    @Transient final List<String> lines = new ArrayList<>();
  }

  @Processor(modes = Mode.CLIENT)
  class Witness {
    @OnAdd(Target.class)
    void aim(Game_TargetView target, Game_SerialLookup serials, @Write Diary diary) {
      diary.lines.add(
          target.entity() == Entities.NONE ? "none" : "whole: " + serials.has(target.entity()));
    }

    @OnAdd(Boss.class)
    void rank(@EntityId long entity, Hierarchy family, @Write Diary diary) {
      diary.lines.add("has a parent: " + (family.parent(entity) != Entities.NONE));
    }

    @OnSignal
    void suffer(Hit hit, Game_HealthView health, @Write Diary diary) {
      diary.lines.add("hit for " + hit.damage() + " at " + health.points());
    }
  }

  @Tag
  record Boss() {}

  @Tag(sparse = true)
  record Picked() {}

  @Tag
  record Global() {}

  @Tag(sparse = true)
  record Cloaked() {}

  /** Throws when the serial 13 comes, and when a health of 13 goes. */
  @Processor(modes = Mode.CLIENT)
  class Superstition {
    @OnRemove(Health.class)
    void cling(Game_HealthView health) {
      if (health.points() == 13) {
        throw new IllegalStateException("unlucky");
      }
    }

    @OnAdd(Serial.class)
    void check(Game_SerialView serial) {
      if (serial.number() == 13) {
        throw new IllegalStateException("unlucky");
      }
    }
  }

  static World world(Mode mode) {
    return GameSchema.builder().mode(mode).threads(1).build();
  }

  static Pos at(float x) {
    return new Pos(x, 0, 0);
  }
}
