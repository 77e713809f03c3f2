package dev.phalanx.tests.model;

import dev.phalanx.Chunk;
import dev.phalanx.Commands;
import dev.phalanx.Local;
import dev.phalanx.Locals;
import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.tests.model.Journal.Topic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The colony's processors. {@link Model#tick} is what they must amount to. */
final class Processors {
  private Processors() {}

  static World.Builder builder(Journal journal, Crew crew) {
    return ColonySchema.builder()
        .processor(new Early(journal))
        .processor(new Actors(journal, crew))
        .processor(new Late(journal))
        .processor(new Breeder(journal))
        .processor(new Counting(journal))
        .processor(new ByHand(journal))
        .processor(new Watchers(journal));
  }

  @Processor(before = Actors.class)
  record Early(Journal journal) {
    @OnSignal
    void hear(Ping ping, @EntityId long addressee) {
      journal.note(Topic.HEARD_EARLY, addressee, ping);
    }
  }

  static final class Tickets implements Local {
    final List<Long> given = new ArrayList<>();

    @Override
    public void reset() {
      given.clear();
    }
  }

  @Processor
  record Actors(Journal journal, Crew crew) {
    @ForEach(none = Asleep.class, parallel = true)
    void act(
        @EntityId long self,
        CoreRef core,
        Tick tick,
        Commands commands,
        Signals<Ping> pings,
        Tickets tickets) {
      crew.arrive();
      Effects effects = new LiveEffects(commands, pings, tickets.given::add);
      core.set(Rules.act(self, core.get(), tick.index(), effects));
    }

    @Execute
    void gather(Locals<Tickets> all) {
      all.forEach(tickets -> tickets.given.forEach(ticket -> journal.note(Topic.TICKETS, ticket)));
    }
  }

  @Processor(after = Actors.class)
  record Late(Journal journal) {
    @OnSignal(all = Marked.class, none = Lit.class)
    void hear(Ping ping, @EntityId long self, CoreRef core) {
      journal.note(Topic.HEARD_LATE, self, ping);
      core.setValue(core.value() * 31 + ping.value());
    }
  }

  @Processor(phase = Phase.DURING_PHYSICS, flushAfter = true)
  static final class Breeder {
    private final Journal journal;
    int generation;
    long lastHead = -1;

    Breeder(Journal journal) {
      this.journal = journal;
    }

    @Execute
    void breed(
        Commands commands,
        Signals<Ping> pings,
        Reservations reservations,
        @Write Dynasty dynasty,
        @Write Annals annals) {
      Effects effects = LiveEffects.reserving(commands, pings, reservations, journal);
      lastHead = Rules.breed(generation++, lastHead, effects);
      journal.note(Topic.DYNASTY, Rules.succeed(dynasty, annals, generation, lastHead));
    }
  }

  @Processor(phase = Phase.DURING_PHYSICS, after = Breeder.class)
  static final class Heights {
    @ForEach(parallel = true)
    void climb(HeightRef height, CoreView core, @Parent @Nullable HeightView above) {
      height.setValue(above == null ? core.value() : above.value() + 1);
    }
  }

  @Processor(phase = Phase.FRAME_END)
  static final class Counting {
    private final Journal journal;
    int counted;

    Counting(Journal journal) {
      this.journal = journal;
    }

    @ForEach(changed = Label.class)
    void measure(LabelView label, LabelLengthRef length) {
      length.setValue(Rules.lengthOf(label.get()));
    }

    @ForEach
    void earn(@Write Purse purse) {
      purse.coins++;
    }

    @ForEachChunk
    void count(Chunk chunk, @Write Census census) {
      census.rows = chunk.size();
      census.visits++;
    }

    @ForEachChunk(chunkFilter = "isEven")
    void sum(Census census) {
      counted += census.rows;
    }

    boolean isEven(Team team) {
      return team.number() % 2 == 0;
    }

    @Execute
    void report() {
      journal.note(Topic.CENSUS, counted);
      counted = 0;
    }
  }

  @Processor(autoRegister = false)
  record ByHand(Journal journal) {
    @OnSignal
    void hear(Ping ping, @EntityId long addressee, Commands commands) {
      journal.note(Topic.HEARD_BY_HAND, addressee, ping);
      commands.remove(addressee, Asleep.class);
    }
  }

  @Processor(phase = Phase.POST_PHYSICS)
  record Watchers(Journal journal) {
    @OnAdd(Core.class)
    void born(@EntityId long self) {
      journal.note(Topic.BORN, self);
    }

    @OnAdd(Fuse.class)
    void fuseAdded(
        @EntityId long self,
        CoreView core,
        FuseView fuse,
        Commands commands,
        Signals<Ping> pings,
        Reservations reservations) {
      journal.note(Topic.FUSE_ADDED, self, fuse.get());
      Effects effects = LiveEffects.reserving(commands, pings, reservations, journal);
      Rules.fuseAdded(self, core.get(), fuse.get(), effects);
    }

    @OnAdd(value = Lit.class, none = Height.class)
    void litAdded(@EntityId long self, Commands commands) {
      journal.note(Topic.LIT_ADDED, self);
      Rules.litAdded(self).recordIn(commands);
    }

    @OnRemove(Fuse.class)
    void fuseRemoved(
        @EntityId long self,
        CoreView core,
        FuseView fuse,
        Commands commands,
        Signals<Ping> pings,
        Reservations reservations) {
      journal.note(Topic.FUSE_REMOVED, self, fuse.get());
      Effects effects = LiveEffects.reserving(commands, pings, reservations, journal);
      Rules.fuseRemoved(self, core.get(), fuse.get(), effects);
    }
  }
}
