package dev.phalanx.tests.model;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Makes up the details of one operation. It aims at a few entities, so that changes collide. */
final class Picker {
  private final SplittableRandom dice;
  private final World world;
  private final Journal journal;
  private final List<Long> living = new ArrayList<>();
  private final List<Long> targets = new ArrayList<>(List.of(Entities.NONE));

  Picker(SplittableRandom dice, World world, Journal journal) {
    this.dice = dice;
    this.world = world;
    this.journal = journal;
    long[] all = EveryoneQuery.of(world).entities();
    for (int i = 0; i < 5 && all.length > 0; i++) {
      long entity = all[dice.nextInt(all.length)];
      living.add(entity);
      targets.addAll(List.of(entity, world.get(entity, Core.class).friend()));
    }
  }

  List<Change.Callable> changes() {
    return Stream.generate(() -> Rules.anyChange(dice, target(), target())).limit(30).toList();
  }

  List<Change> commands() {
    List<Change> commands = new ArrayList<>();
    for (Change.Callable change : changes()) {
      int roll = dice.nextInt(30);
      commands.add(roll == 0 ? bulk() : roll < 5 ? new Change.Direct(change, journal) : change);
    }
    return commands;
  }

  Change.Callable bulk() {
    int roll = dice.nextInt(12);
    return bulk(
        selection(),
        roll == 0
            ? new Change.Destroy(Entities.NONE)
            : roll < 5
                ? new Change.Remove(Entities.NONE, Rules.optionalType(dice))
                : new Change.Add(Entities.NONE, Rules.part(dice)));
  }

  /** Cuts all links first, since only then are whole chunks destroyed at once. */
  List<Change.Callable> cull() {
    return List.of(
        bulk(Selection.EVERYONE, new Change.Add(Entities.NONE, ChildOf.parent(Entities.NONE))),
        bulk(selection(), new Change.Destroy(Entities.NONE)));
  }

  Consumer<Effects> signals() {
    long ticket = living.isEmpty() ? 0 : world.get(living.get(0), Core.class).ticket();
    long addressee = target();
    int value = dice.nextInt(100);
    return effects -> {
      effects.send(addressee, new Ping(value));
      effects.broadcast(new Ping(value + 1));
      effects.sendAfter(addressee, new Ping(value + 2), Rules.DELTA * (value % 8));
      effects.cancel(effects.sendAfter(addressee, new Ping(value + 3), 0));
      effects.cancel(ticket);
    };
  }

  Template crowdTemplate() {
    Template.Builder builder = Template.builder().with(Core.class);
    Stream.of(
            new Label("crowd"),
            LabelLength.class,
            Height.class,
            Marked.class,
            new Team(dice.nextInt(2)),
            Census.class)
        .filter(part -> dice.nextBoolean())
        .forEach(builder::with);
    if (dice.nextInt(6) == 0) {
      builder.with(new Fuse(1));
    }
    if (!living.isEmpty() && dice.nextInt(3) == 0) {
      builder.with(ChildOf.parent(living.get(0)));
    }
    return builder.build();
  }

  /** A large crowd ends at or just past the end of a chunk, or anywhere in the next two. */
  int crowdSize(boolean small) {
    return small ? dice.nextInt(200) : 4096 + dice.nextInt(dice.nextBoolean() ? 3 : 4500);
  }

  private Change.Callable bulk(Selection selection, Change each) {
    return new Change.Bulk(selection, each, selection.in(world), journal);
  }

  private Selection selection() {
    return Selection.values()[dice.nextInt(Selection.values().length)];
  }

  private long target() {
    return targets.get(dice.nextInt(targets.size()));
  }
}
