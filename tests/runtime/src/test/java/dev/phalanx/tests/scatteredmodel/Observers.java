package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.Commands;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnEnter;
import dev.phalanx.annotations.OnExit;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;
import org.jspecify.annotations.Nullable;

/** Only a server has these, so other worlds take the paths that move whole ranges. */
@Processor(modes = Mode.SERVER)
final class Observers {
  @OnEnter(none = Marked.class)
  void ignited(SerialView serial, HeatRef heat, BurnView burn, Script script) {
    script.note(Hook.IGNITED, serial, heat.get(), burn.get());
    heat.setDegrees(burn.level());
  }

  @OnAdd(Burn.class)
  void burnAdded(
      SerialView serial, BurnView burn, @IfPresent @Nullable HeatView heat, Script script) {
    script.note(Hook.BURN_ADDED, serial, burn.get(), heat == null ? null : heat.get());
  }

  @OnRemove(Burn.class)
  void burnRemoved(SerialView serial, BurnView burn, Script script) {
    script.note(Hook.BURN_REMOVED, serial, burn.get());
  }

  @OnExit(none = Marked.class)
  void quenched(SerialView serial, HeatView heat, BurnRef burn, Script script) {
    script.note(Hook.QUENCHED, serial, heat.get(), burn.get());
    burn.setLevel(1);
  }

  @OnEnter(none = {Lit.class, Bag.class})
  void hidden(SerialView serial, BadgeView badge, Script script) {
    script.note(Hook.HIDDEN, serial, badge.get());
  }

  @OnExit(none = {Lit.class, Bag.class})
  void revealed(SerialView serial, BadgeRef badge, Script script) {
    script.note(Hook.REVEALED, serial, badge.get());
    badge.setRank(1);
  }

  @OnEnter(any = {Lit.class, Team.class, Deed.class})
  void joined(
      @EntityId long self,
      SerialView serial,
      @IfPresent @Nullable Team team,
      HeatLookup.Writable heats,
      Script script) {
    script.note(Hook.JOINED, serial, team);
    if (heats.has(self)) {
      heats.setGlow(self, 0);
    }
  }

  @OnExit(any = {Lit.class, Team.class, Deed.class})
  void left(
      @EntityId long self,
      SerialView serial,
      @IfPresent @Nullable Team team,
      Commands commands,
      Script script) {
    script.note(Hook.LEFT, serial, team);
    commands.remove(self, Burn.class);
  }

  @OnEnter
  void hunting(SerialView serial, HuntsView hunts, Script script) {
    script.note(Hook.HUNTING, serial, hunts.get());
  }

  @OnExit
  void resting(SerialView serial, HuntsView hunts, Script script) {
    script.note(Hook.RESTING, serial, hunts.get());
  }

  @OnEnter(all = Guards.class)
  void posted(SerialView serial, Script script) {
    script.note(Hook.POSTED, serial);
  }

  @OnExit(all = Guards.class)
  void relieved(SerialView serial, Script script) {
    script.note(Hook.RELIEVED, serial);
  }
}
