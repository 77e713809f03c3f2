package dev.phalanx.tests.ongone;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Reservations;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnExit;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema
interface Game {}

@Fragment
record Admires(@EntityId(onGone = OnGone.CLEAR) long idol) {}

@Fragment
record Hunts(@Indexed @EntityId(onGone = OnGone.REMOVE) long prey) {}

@Fragment
record PartOf(@EntityId(onGone = OnGone.DESTROY) long whole) {}

/** Only entities with a name are observed. */
@Fragment
record Name(String text) {}

@Tag
interface Doomed {}

@Query(all = Doomed.class)
interface Condemned {}

@Subsystem
@Transient
final class Log {
  final List<String> lines = new ArrayList<>();
}

@Processor
final class Obituaries {
  @OnExit
  void dying(
      NameView name, @IfPresent @Nullable AdmiresView admires, Entities entities, @Write Log log) {
    log.lines.add(
        name.text()
            + " dies"
            + (admires != null && entities.isAlive(admires.idol()) ? " admiring" : ""));
  }

  @OnExit
  void givingUp(
      NameView name,
      HuntsView hunts,
      @IfPresent @Nullable AdmiresView admires,
      Entities entities,
      @Write Log log) {
    log.lines.add(
        name.text()
            + " loses "
            + (entities.isAlive(hunts.prey()) ? "living" : "dead")
            + " prey"
            + (admires != null && admires.idol() == Entities.NONE ? " and has no idol" : ""));
  }
}

/** Stores the handle that a hunter hunts as the whole that it is part of. */
@Processor(autoRegister = false)
final class Latching {
  @ForEach
  void latch(PartOfRef part, HuntsView hunts) {
    part.setWhole(hunts.prey());
  }
}

/** Names two reserved handles, and builds one of them afterwards. */
@Processor(autoRegister = false)
final class Assembly {
  @Execute
  void assemble(Reservations reservations, Commands commands) {
    long tank = reservations.reserve();
    commands.spawn(new Name("wheel"), new PartOf(tank));
    commands.spawn(new Name("spare"), new PartOf(reservations.reserve()));
    commands.build(tank, Doomed.class);
  }
}

/** When its entity loses its prey, the heir hunts that. */
@Fragment
record Feud(@EntityId long heir) {}

@Tag
interface Stubborn {}

@Processor
final class Grudges {
  @OnExit
  void bequeath(FeudView feud, HuntsView lost, HuntsLookup.Writable hunts) {
    hunts.setPrey(feud.heir(), lost.prey());
  }

  @OnExit(all = Stubborn.class)
  void persist(@EntityId long self, HuntsView lost, Commands commands) {
    commands.add(self, lost.get());
  }
}
