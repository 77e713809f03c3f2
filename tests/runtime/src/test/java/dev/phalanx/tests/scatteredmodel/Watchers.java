package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.Chunk;
import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import org.jspecify.annotations.Nullable;

/** Loops that report what they visit, most of them with {@code changed}. */
final class Watchers {
  private Watchers() {}

  @Processor(before = {Writers.SideBySide.class, Writers.Mixed.class})
  static final class Early {
    @ForEach(changed = Heat.class, parallel = true)
    void heat(@EntityId long self, HeatView heat, Script script, Signals<Visit> visits) {
      script.watchers.arrive();
      Watch.EARLY.report(visits, self, heat.get());
    }

    @ForEachChunk(changed = Badge.class)
    void chunks(Chunk chunk, Signals<Visit> visits) {
      for (int row = 0; row < chunk.size(); row++) {
        Watch.EARLY_CHUNKS.report(visits, chunk.entity(row));
      }
    }
  }

  /** With {@link Fans}, asks indexes from many threads straight after they were written. */
  @Processor
  static final class Peers {
    @ForEach(all = Lit.class, parallel = true)
    void ask(
        @EntityId long self,
        BadgeView badge,
        BadgeIndex badges,
        BurnIndex burns,
        Signals<Visit> visits) {
      Watch.PEERS.report(
          visits,
          self,
          badges.countWithRank(badge.rank()),
          badges.firstWithName(badge.name()),
          burns.firstWithFlame(badge.hue()));
    }
  }

  @Processor
  static final class Fans {
    @ForEach(parallel = true)
    void ask(
        @EntityId long self,
        FollowsView follows,
        BurnIndex burns,
        HuntsIndex hunts,
        Entities entities,
        MarkedLookup marked,
        LitLookup lit,
        TeamLookup teams,
        Signals<Visit> visits) {
      long idol = follows.idol();
      Watch.FANS.report(
          visits,
          self,
          burns.countWithLevel(1),
          hunts.firstWithPrey(idol),
          entities.isAlive(idol),
          marked.has(idol),
          lit.has(idol),
          teams.has(idol) ? teams.get(idol) : null);
    }
  }

  /** Two loops that each write what both watch. */
  @Processor(phase = Phase.POST_PHYSICS)
  static final class Cooling {
    @ForEach(changed = Heat.class, parallel = true)
    void cool(@EntityId long self, HeatRef heat, Signals<Visit> visits) {
      Watch.COOLING.report(visits, self, heat.get());
      heat.setDegrees(heat.degrees() / 2);
    }

    @ForEach(changed = Heat.class, all = Marked.class)
    void dim(@EntityId long self, HeatLookup.Writable heats, Signals<Visit> visits) {
      Watch.DIMMING.report(visits, self, heats.get(self));
      if (heats.degrees(self) > 0) {
        heats.setGlow(self, 0);
      }
    }
  }

  @Processor(phase = Phase.POST_PHYSICS)
  static final class Burning {
    @ForEach(changed = Burn.class, parallel = true)
    void burn(@EntityId long self, BurnRef burn, Signals<Visit> visits) {
      Watch.BURNING.report(visits, self, burn.get());
      burn.setLevel(burn.level() / 2);
    }
  }

  @Processor(phase = Phase.POST_PHYSICS)
  static final class Late {
    @ForEach(
        changed = {Heat.class, Badge.class},
        any = {Marked.class, Lit.class, Burn.class},
        none = {Guards.class, Hunts.class},
        parallel = true)
    void sifted(
        @EntityId long self,
        BadgeView badge,
        @IfPresent @Nullable BurnView burn,
        Signals<Visit> visits) {
      Watch.SIFTED.report(visits, self, badge.get(), burn == null ? null : burn.get());
    }

    @ForEach(changed = Bag.class)
    void bags(@EntityId long self, BagView bag, Signals<Visit> visits) {
      Watch.BAGS.report(visits, self, Types.copy(bag.get()));
    }

    @ForEach(changed = Deed.class)
    void deeds(@EntityId long self, DeedView deed, Signals<Visit> visits) {
      Watch.DEEDS.report(visits, self, Types.copy(deed.get()));
    }

    @ForEach(changed = Follows.class)
    void followers(@EntityId long self, FollowsView follows, Signals<Visit> visits) {
      Watch.FOLLOWERS.report(visits, self, follows.get());
    }

    @ForEach(changed = Guards.class, none = Lit.class)
    void guards(@EntityId long self, GuardsView guards, Signals<Visit> visits) {
      Watch.GUARDS.report(visits, self, guards.get());
    }

    @ForEach(all = Bag.class, none = Haunts.class, parallel = true)
    void carriers(
        @EntityId long self,
        BurnView burn,
        @IfPresent @Nullable GuardsView guards,
        Signals<Visit> visits) {
      Watch.CARRIERS.report(visits, self, burn.get(), guards == null ? null : guards.get());
    }
  }

  @Processor(phase = Phase.POST_PHYSICS)
  static final class Trees {
    @ForEach(changed = Heat.class, none = Lit.class, parallel = true)
    void heights(
        @EntityId long self,
        HeatView heat,
        HeightRef height,
        @Parent @Nullable HeightView above,
        Script script,
        Signals<Visit> visits) {
      script.trees.arrive();
      Watch.HEIGHTS.report(visits, self, heat.get(), above == null ? null : above.get());
      height.setValue(heat.degrees() + (above == null ? 0 : above.value()));
    }

    @ForEach(changed = Height.class)
    void tall(@EntityId long self, HeightView height, Signals<Visit> visits) {
      Watch.TALL.report(visits, self, height.get());
    }

    @ForEach(changed = Badge.class)
    void scorched(@EntityId long self, @Parent @Nullable BurnView above, Signals<Visit> visits) {
      Watch.SCORCHED.report(visits, self, above == null ? null : above.get());
    }

    @ForEach(none = Hunts.class, parallel = true)
    void depths(
        @EntityId long self,
        DepthRef depth,
        @Parent @Nullable DepthView above,
        Signals<Visit> visits) {
      Watch.DEPTHS.report(visits, self, above == null ? null : above.get());
      depth.setValue(above == null ? 0 : above.value() + 1);
    }
  }

  @Processor(autoRegister = false)
  static final class Seldom {
    @ForEach(changed = Heat.class, none = Lit.class)
    void dense(@EntityId long self, HeatView heat, Signals<Visit> visits) {
      Watch.SELDOM.report(visits, self, heat.get());
    }

    @ForEach(
        changed = Burn.class,
        any = {Team.class, Marked.class})
    void sparse(@EntityId long self, BurnView burn, Signals<Visit> visits) {
      Watch.SELDOM_SPARSE.report(visits, self, burn.get());
    }

    @ForEach(changed = Badge.class, none = Bag.class, parallel = true)
    void tree(@EntityId long self, @Parent @Nullable HeatView above, Signals<Visit> visits) {
      Watch.SELDOM_TREE.report(visits, self, above == null ? null : above.get());
    }
  }
}
