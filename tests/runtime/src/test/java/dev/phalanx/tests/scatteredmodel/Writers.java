package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.Chunk;
import dev.phalanx.Commands;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Group;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Carries out the {@link Plan}. Each loop opens all its rows for writing, and writes few. */
final class Writers {
  private Writers() {}

  @Group
  interface SideBySide {}

  @Processor(group = SideBySide.class)
  static final class Heats {
    @ForEach(none = Lit.class, parallel = true)
    void byRef(@EntityId long self, HeatRef heat, Script script) {
      script.plan.write(Route.HEAT_REF, self, Heat.class, heat::set);
    }

    @ForEachChunk(parallel = true)
    void byArrays(Chunk chunk, HeatColumns.Writable heats, Script script) {
      for (int row = 0; row < chunk.size(); row++) {
        writeArrays(script.plan, Route.HEAT_ARRAYS, chunk.entity(row), heats, row);
      }
    }
  }

  @Processor(group = SideBySide.class)
  static final class Badges {
    @ForEach(parallel = true)
    void byRef(@EntityId long self, BadgeRef badge, Script script) {
      script.denseWriters.arrive();
      script.plan.write(
          Route.BADGE_REF,
          self,
          Badge.class,
          value -> {
            // Only what is there at the end of the loop counts.
            badge.setRank(-1);
            badge.setRank(value.rank());
            badge.setHue(value.hue());
            badge.setName(value.name());
            badge.setWear(value.wear());
          });
    }

    @ForEachChunk(all = Marked.class, parallel = true)
    void byColumns(Chunk chunk, BadgeColumns.Writable badges, Script script) {
      for (int row = 0; row < chunk.size(); row++) {
        writeColumns(script.plan, Route.BADGE_COLUMNS, chunk.entity(row), badges, row);
      }
    }
  }

  @Processor(group = SideBySide.class)
  static final class Burns {
    @ForEach(parallel = true)
    void byRef(@EntityId long self, BurnRef burn, Script script) {
      script.sparseWriters.arrive();
      script.plan.write(Route.BURN_REF, self, Burn.class, burn::set);
    }
  }

  @Processor(group = SideBySide.class)
  static final class Links {
    @ForEach(all = Serial.class, parallel = true)
    void byRefs(
        @EntityId long self,
        @IfPresent @Nullable FollowsRef follows,
        @IfPresent @Nullable HuntsRef hunts,
        @IfPresent @Nullable GuardsRef guards,
        @IfPresent @Nullable PartOfRef partOf,
        @IfPresent @Nullable HauntsRef haunts,
        Script script) {
      Plan plan = script.plan;
      if (follows != null) {
        plan.write(Route.LINK_REFS, self, Follows.class, follows::set);
      }
      if (hunts != null) {
        plan.write(Route.LINK_REFS, self, Hunts.class, value -> hunts.setPrey(value.prey()));
      }
      if (guards != null) {
        plan.write(Route.LINK_REFS, self, Guards.class, guards::set);
      }
      if (partOf != null) {
        plan.write(Route.LINK_REFS, self, PartOf.class, partOf::set);
      }
      if (haunts != null) {
        plan.write(Route.LINK_REFS, self, Haunts.class, value -> haunts.setHost(value.host()));
      }
    }
  }

  @Processor(after = SideBySide.class)
  static final class Mixed {
    @ForEach(all = Lit.class, parallel = true)
    void byOptionalRefs(
        @EntityId long self,
        @IfPresent @Nullable HeatRef heat,
        @IfPresent @Nullable BurnRef burn,
        @IfPresent @Nullable BagRef bag,
        @IfPresent @Nullable DeedRef deed,
        Script script) {
      Plan plan = script.plan;
      if (heat != null) {
        plan.write(Route.OPTIONAL_REFS, self, Heat.class, heat::set);
      }
      if (burn != null) {
        plan.write(Route.OPTIONAL_REFS, self, Burn.class, burn::set);
      }
      if (bag != null) {
        plan.write(Route.OPTIONAL_REFS, self, Bag.class, value -> refill(bag, value));
      }
      if (deed != null) {
        plan.write(
            Route.OPTIONAL_REFS, self, Deed.class, value -> refill(deed.plots(), value.plots()));
      }
    }

    @OnSignal
    void byReceiver(
        Poke poke,
        @EntityId long self,
        HeatRef heat,
        @IfPresent @Nullable BurnRef burn,
        Script script) {
      script.plan.write(Route.RECEIVER, self, Heat.class, heat::set);
      if (burn != null) {
        script.plan.write(Route.RECEIVER, self, Burn.class, burn::set);
      }
    }

    @Execute
    void lookUp(
        HeatLookup.Writable heats,
        BadgeLookup.Writable badges,
        BurnLookup.Writable burns,
        HeightLookup.Writable heights,
        GuardsLookup.Writable guards,
        PartOfLookup.Writable parts,
        Script script) {
      byLookups(script.plan, heats, badges, burns, heights, guards, parts);
    }

    @Execute
    void query(UnlitQuery unlit, UnmarkedQuery unmarked, Script script) {
      byQueries(script.plan, unlit, unmarked);
    }

    @Execute
    void command(Commands commands, Script script) {
      script.plan.commands().forEach(change -> change.recordIn(commands, script.queries));
    }
  }

  /** Takes {@link Route#OUTSIDE}. */
  static void fromOutside(Plan plan, World world) {
    byLookups(
        plan,
        HeatLookup.Writable.of(world),
        BadgeLookup.Writable.of(world),
        BurnLookup.Writable.of(world),
        HeightLookup.Writable.of(world),
        GuardsLookup.Writable.of(world),
        PartOfLookup.Writable.of(world));
    byQueries(plan, UnlitQuery.of(world), UnmarkedQuery.of(world));
  }

  private static void byLookups(
      Plan plan,
      HeatLookup.Writable heats,
      BadgeLookup.Writable badges,
      BurnLookup.Writable burns,
      HeightLookup.Writable heights,
      GuardsLookup.Writable guards,
      PartOfLookup.Writable parts) {
    plan.by(Route.LOOKUPS)
        .forEach(
            (entity, values) -> {
              for (Object value : values) {
                if (value instanceof Heat heat) {
                  heats.set(entity, heat);
                } else if (value instanceof Badge badge) {
                  badges.set(entity, badge);
                } else if (value instanceof Burn burn) {
                  burns.setLevel(entity, burn.level());
                  burns.setFlame(entity, burn.flame());
                  burns.setFuel(entity, burn.fuel());
                } else if (value instanceof Height height) {
                  heights.setValue(entity, height.value());
                } else if (value instanceof Guards guard) {
                  guards.set(entity, guard);
                } else {
                  parts.setWhole(entity, ((PartOf) value).whole());
                }
              }
            });
  }

  private static void byQueries(Plan plan, UnlitQuery unlit, UnmarkedQuery unmarked) {
    if (plan.writes().containsKey(Route.QUERY)) {
      unlit.forEach(
          row -> {
            plan.write(Route.QUERY, row.entity(), Heat.class, row.heat()::set);
            BadgeRef badge = row.badge();
            BurnRef burn = row.burn();
            BagRef bag = row.bag();
            if (badge != null) {
              plan.write(Route.QUERY, row.entity(), Badge.class, badge::set);
            }
            if (burn != null) {
              plan.write(Route.QUERY, row.entity(), Burn.class, burn::set);
            }
            if (bag != null) {
              plan.write(Route.QUERY, row.entity(), Bag.class, value -> refill(bag, value));
            }
          });
    }
    unmarked.forEachChunk(
        chunk -> {
          for (int row = 0; row < chunk.size(); row++) {
            writeArrays(plan, Route.QUERY_CHUNKS, chunk.entity(row), chunk.heat(), row);
            writeColumns(plan, Route.QUERY_CHUNKS, chunk.entity(row), chunk.badge(), row);
          }
        });
  }

  private static void writeArrays(
      Plan plan, Route route, long entity, HeatColumns.Writable heats, int row) {
    plan.write(
        route,
        entity,
        Heat.class,
        value -> {
          heats.degreesArray()[row] = value.degrees();
          heats.glowArray()[row] = value.glow();
        });
  }

  private static void writeColumns(
      Plan plan, Route route, long entity, BadgeColumns.Writable badges, int row) {
    plan.write(
        route,
        entity,
        Badge.class,
        value -> {
          badges.setRank(row, value.rank());
          badges.setHue(row, value.hue());
          badges.setName(row, value.name());
          badges.wearArray()[row] = value.wear();
        });
  }

  private static void refill(BagRef bag, Bag value) {
    bag.setOwner(value.owner);
    refill(bag.items(), value.items);
  }

  // In place, which shows if two entities were given one object.
  private static void refill(BitSet bits, BitSet with) {
    bits.clear();
    bits.or(with);
  }
}
