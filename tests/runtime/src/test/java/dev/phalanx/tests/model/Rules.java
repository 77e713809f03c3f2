package dev.phalanx.tests.model;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import java.util.List;
import java.util.SplittableRandom;

/** The program's own logic, which the processors and the model share. It keeps no state. */
final class Rules {
  /** Exact in binary, as are its multiples, so the model needs no tolerance. */
  static final float DELTA = 0.25f;

  static final List<Class<?>> OPTIONAL_TYPES =
      List.of(
          Label.class,
          LabelLength.class,
          Height.class,
          Fuse.class,
          Marked.class,
          Lit.class,
          Asleep.class,
          Team.class,
          Purse.class,
          Census.class);

  private Rules() {}

  /** One entity's turn in a tick. In some ticks nearly all do the same, which makes long runs. */
  static Core act(long self, Core core, long tick, Effects effects) {
    SplittableRandom dice = new SplittableRandom(core.value() * 31L + tick);
    long ticket = core.ticket();
    switch (new SplittableRandom(tick).nextInt(7)) {
      case 0 -> effects.record(new Change.Add(self, Marked.class));
      case 1 -> effects.record(new Change.Remove(self, Marked.class));
      case 2 -> effects.record(new Change.Remove(self, Label.class));
      case 3 -> {
        if (dice.nextInt(700) != 0) {
          effects.record(new Change.Add(self, dice.nextInt(9) == 0 ? Label.class : label(dice)));
        }
      }
      default -> ticket = improvise(self, core, dice, effects);
    }
    return new Core(dice.nextInt(), core.friend(), ticket);
  }

  private static long improvise(long self, Core core, SplittableRandom dice, Effects effects) {
    int roll = dice.nextInt(100);
    if (roll < 4) {
      effects.record(anyChange(dice, self, core.friend()));
    } else if (roll < 7) {
      effects.record(new Change.Link(self, core.friend(), fate(dice)));
    } else if (roll < 10) {
      effects.send(core.friend(), new Ping(core.value()));
    } else if (roll < 20) {
      return effects.sendAfter(self, new Ping(core.value()), DELTA * dice.nextInt(6));
    } else if (roll < 50) {
      effects.cancel(core.ticket());
    }
    return core.ticket();
  }

  /** Reserves a family, and leaves some of it unbuilt. Returns the head. */
  static long breed(int generation, long lastHead, Effects effects) {
    SplittableRandom dice = new SplittableRandom(generation);
    long head = effects.reserve();
    long child = effects.reserve();
    effects.record(new Change.Add(head, Marked.class));
    if (dice.nextInt(4) != 0) {
      effects.record(new Change.Build(head, List.of(new Core(generation, child, 0), Height.class)));
    }
    Change build =
        new Change.Build(
            child,
            List.of(new Core(1, lastHead, 0), Height.class, ChildOf.parent(head, fate(dice))));
    for (int times = dice.nextInt(3); times > 0; times--) {
      effects.record(build);
    }
    effects.record(new Change.Build(lastHead, List.of(Core.class)));
    effects.record(new Change.Link(lastHead, child, fate(dice)));
    if (dice.nextInt(3) == 0) {
      effects.broadcast(new Ping(generation));
    }
    return head;
  }

  /** Moves the subsystems on from what they hold, and returns all of it as text. */
  static String succeed(Dynasty dynasty, Annals annals, int generation, long head) {
    String before =
        dynasty.heir
            + " "
            + dynasty.era
            + " "
            + dynasty.motto
            + " "
            + dynasty.wealth
            + " "
            + annals.entries();
    SplittableRandom dice = new SplittableRandom(before.hashCode());
    dynasty.heir = dice.nextInt(3) == 0 ? null : new Dynasty.Heir(head, generation);
    dynasty.era = dice.nextInt(4) == 0 ? null : Dynasty.Era.values()[dice.nextInt(3)];
    dynasty.motto = Integer.toString(dice.nextInt(), Character.MAX_RADIX);
    dynasty.wealth *= dice.nextDouble(0.5, 2);
    if (dice.nextBoolean()) {
      annals.entries().clear();
    } else {
      annals.entries().add(generation);
    }
    return before;
  }

  static void fuseAdded(long self, Core core, Fuse fuse, Effects effects) {
    if (fuse.length() > 0) {
      effects.record(new Change.Remove(self, Fuse.class));
      effects.record(new Change.Add(self, new Fuse(fuse.length() - 1)));
    } else if (core.value() % 3 == 0) {
      effects.record(new Change.Destroy(self));
    }
  }

  static void fuseRemoved(long self, Core core, Fuse fuse, Effects effects) {
    effects.send(core.friend(), new Ping(fuse.length()));
    if (core.value() % 8 == 0) {
      effects.record(new Change.Build(effects.reserve(), List.of(new Core(1, self, 0), Lit.class)));
      effects.sendAfter(self, new Ping(-1), DELTA);
    }
  }

  static Change litAdded(long self) {
    return new Change.Add(self, new Label("lit"));
  }

  static Change.Callable anyChange(SplittableRandom dice, long one, long other) {
    long target = dice.nextInt(4) == 0 ? other : one;
    return switch (dice.nextInt(10)) {
      case 0 -> new Change.Spawn(List.of(new Core(dice.nextInt(), one, 0), part(dice), part(dice)));
      case 1 ->
          new Change.Spawn(List.of(template(dice), part(dice), ChildOf.parent(target, fate(dice))));
      case 2, 3 -> new Change.Add(target, part(dice));
      case 4 -> new Change.Add(target, template(dice));
      case 5 -> new Change.Overwrite(target, value(dice));
      case 6, 7 -> new Change.Remove(target, optionalType(dice));
      case 8 -> new Change.Destroy(target);
      default -> new Change.Link(one, dice.nextInt(5) == 0 ? Entities.NONE : other, fate(dice));
    };
  }

  static Class<?> optionalType(SplittableRandom dice) {
    return OPTIONAL_TYPES.get(dice.nextInt(OPTIONAL_TYPES.size()));
  }

  static Object part(SplittableRandom dice) {
    Class<?> type = optionalType(dice);
    return type == Purse.class ? new Purse() : dice.nextInt(3) == 0 ? value(dice) : type;
  }

  private static Object value(SplittableRandom dice) {
    return switch (dice.nextInt(4)) {
      case 0 -> new Fuse(dice.nextInt(3));
      case 1 -> new Team(dice.nextInt(4));
      default -> label(dice);
    };
  }

  private static Template template(SplittableRandom dice) {
    Template base = Template.builder().with(part(dice)).with(Core.class).build();
    return Template.builder().parent(base).with(part(dice)).with(Height.class).build();
  }

  private static Label label(SplittableRandom dice) {
    return new Label(Integer.toString(dice.nextInt() >>> dice.nextInt(32)));
  }

  private static OnParentGone fate(SplittableRandom dice) {
    return dice.nextInt(3) == 0 ? OnParentGone.DETACH : OnParentGone.DESTROY;
  }

  static int lengthOf(Label label) {
    return label.text() == null ? -1 : label.text().length();
  }
}
