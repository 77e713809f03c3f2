package dev.phalanx.processor.ordering;

import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Phase;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.RowFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;

/** Small random schemas that use every feature, in doses that vary from one to the next. */
final class RandomSketches {
  private final SplittableRandom random;
  private final Sketch sketch = new Sketch();
  private final List<String> things = new ArrayList<>();

  private RandomSketches(long seed) {
    random = new SplittableRandom(seed);
  }

  static Sketch simulation(long seed) {
    return new RandomSketches(seed).build(0);
  }

  static Sketch withPresentation(long seed) {
    return new RandomSketches(seed).build(0.4);
  }

  /** Most groups have an interval, and hold more of the processors. */
  static Sketch withIntervals(long seed) {
    return new RandomSketches(seed).addIntervals();
  }

  /**
   * One phase, thick with cycles through fragments and through subsystems, which are named Grid.
   */
  static Sketch tangled(long seed) {
    return new RandomSketches(seed).tangle();
  }

  private Sketch addIntervals() {
    build(chance(0.7) ? 0 : 0.4);
    sketch.groups.values().forEach(group -> group.every(chance(0.7) ? 0.5f : 0));
    for (Sketch.Part processor : sketch.processors.values()) {
      if (!sketch.groups.isEmpty() && chance(0.3)) {
        processor.in("G" + random.nextInt(sketch.groups.size()));
      }
      processor.every(chance(0.1) ? 2 : 0);
    }
    return sketch;
  }

  private Sketch tangle() {
    sketch.subsystems("Grid0", "Grid1");
    int count = random.nextInt(2, 8);
    for (int i = 0; i < count; i++) {
      Sketch.Part processor = sketch.processor("P" + i);
      for (int uses = random.nextInt(1, 4); uses > 0; uses--) {
        processor.access("Data" + random.nextInt(3), chance(0.4), Optional.empty());
      }
      for (int uses = random.nextInt(3); uses > 0; uses--) {
        processor.access("Grid" + random.nextInt(2), chance(0.4), Optional.empty());
      }
      if (i > 0 && chance(0.2)) {
        processor.after("P" + random.nextInt(i));
      }
      if (chance(0.1)) {
        processor.sends("Signal");
      } else if (chance(0.1)) {
        processor.receives("Signal");
      }
    }
    return sketch;
  }

  private boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  private String thing() {
    return things.get(random.nextInt(things.size()));
  }

  private Sketch build(double presentation) {
    int groups = random.nextInt(4);
    for (int i = 0; i < groups; i++) {
      Sketch.Part group = sketch.group("G" + i);
      if (i > 0 && chance(0.3)) {
        group.in("G" + random.nextInt(i));
      }
      group.handRun = chance(0.15);
      things.add("G" + i);
    }
    double elsewhere = chance(0.6) ? 0 : 0.2;
    for (int i = random.nextInt(2, 11); i > 0; i--) {
      Sketch.Part processor = chance(0.05) ? sketch.outsider("P" + i) : sketch.processor("P" + i);
      if (groups > 0 && chance(0.3)) {
        processor.in("G" + random.nextInt(groups));
      }
      processor.in(chance(elsewhere) ? Phase.FRAME_END : Phase.PRE_PHYSICS);
      processor.handRun = chance(elsewhere);
      processor.presentation = chance(presentation);
      addBehaviour(processor);
      things.add("P" + i);
    }
    for (int i = random.nextInt(things.size()); i > 0; i--) {
      addConstraint();
    }
    if (chance(0.25)) {
      sketch.exclude(thing());
    }
    for (Sketch.Part processor : sketch.processors.values()) {
      if (chance(0.1)) {
        processor.anyOrderWith(thing());
      }
    }
    return sketch;
  }

  private void addBehaviour(Sketch.Part processor) {
    if (chance(0.15)) {
      processor.only(chance(0.5) ? Mode.SERVER : Mode.CLIENT);
    }
    for (int i = random.nextInt(5); i > 0; i--) {
      boolean writes = chance(0.4);
      boolean shown = processor.presentation && (writes || chance(0.5));
      processor.access((shown ? "Mesh" : "Data") + random.nextInt(3), writes, filter());
    }
    if (!processor.presentation && chance(0.25)) {
      processor.sends("Signal" + random.nextInt(2));
    }
    if (chance(0.25)) {
      processor.receives("Signal" + random.nextInt(2));
    }
  }

  private Optional<RowFilter> filter() {
    Set<Name> red = Set.of(Sketch.name("Red"));
    return switch (random.nextInt(5)) {
      case 0 -> Optional.of(new RowFilter(red, Set.of(), Set.of()));
      case 1 -> Optional.of(new RowFilter(Set.of(), Set.of(), red));
      case 2 -> Optional.of(new RowFilter(Set.of(), red, Set.of()));
      default -> Optional.empty();
    };
  }

  private void addConstraint() {
    String one = thing();
    String other = thing();
    if (one.equals(other) && chance(0.95)) {
      return;
    }
    Sketch.Part part = one.startsWith("G") ? sketch.group(one) : sketch.processor(one);
    switch (random.nextInt(5)) {
      case 0 -> sketch.order(one, other);
      case 1, 2 -> part.before(other);
      default -> part.after(other);
    }
  }
}
