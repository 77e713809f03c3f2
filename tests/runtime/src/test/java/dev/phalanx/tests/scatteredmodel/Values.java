package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.OnParentGone;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Random parts, from so few values that keys are shared and a write often changes nothing. */
record Values(SplittableRandom dice, LongSupplier targets) {
  Object of(Class<?> type) {
    return switch (type.getSimpleName()) {
      case "Heat" -> new Heat(dice.nextInt(5), pick(Arrays.asList(0f, -0f, Float.NaN)));
      case "Badge" -> new Badge(dice.nextInt(-1, 3), hue(), name(), dice.nextInt(2));
      case "Burn" -> new Burn(dice.nextInt(4), hue(), dice.nextInt(2));
      case "Bag" -> Bag.of(name(), bits());
      case "Deed" -> new Deed(bits());
      case "Height" -> new Height(dice.nextInt(3));
      case "Depth" -> new Depth(dice.nextInt(3));
      case "Follows" -> new Follows(targets.getAsLong(), targets.getAsLong());
      case "Hunts" -> new Hunts(targets.getAsLong());
      case "Guards" -> new Guards(targets.getAsLong(), targets.getAsLong());
      case "PartOf" -> new PartOf(targets.getAsLong());
      case "Haunts" -> new Haunts(targets.getAsLong());
      case "Team" -> new Team(dice.nextInt(2));
      default -> type;
    };
  }

  /** Returns a value, or at times the class. */
  Object part(Class<?> type) {
    return Types.DEFAULTS.containsKey(type) && dice.nextInt(4) == 0 ? type : of(type);
  }

  OnParentGone fate() {
    return dice.nextBoolean() ? OnParentGone.DESTROY : OnParentGone.DETACH;
  }

  <T> T pick(List<T> choices) {
    return choices.get(dice.nextInt(choices.size()));
  }

  private @Nullable Hue hue() {
    return pick(Arrays.asList(Hue.RED, Hue.BLUE, null));
  }

  // "Aa" and "BB" have one hash code.
  private @Nullable String name() {
    return pick(Arrays.asList("Aa", "BB", "", null));
  }

  private BitSet bits() {
    return BitSet.valueOf(new long[] {dice.nextInt(4)});
  }
}
