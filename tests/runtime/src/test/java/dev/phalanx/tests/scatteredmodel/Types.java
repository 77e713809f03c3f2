package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.Codec;
import dev.phalanx.Entities;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** What the model knows of the realm's types. Its values never change, and tags are classes. */
final class Types {
  static final List<Class<?>> ALL =
      List.of(
          Serial.class,
          Heat.class,
          Badge.class,
          Burn.class,
          Bag.class,
          Deed.class,
          Height.class,
          Depth.class,
          Follows.class,
          Hunts.class,
          Guards.class,
          PartOf.class,
          Haunts.class,
          Marked.class,
          Lit.class,
          Team.class);

  /** What a class stands for as a part, for the fragments that are given that way. */
  static final Map<Class<?>, Object> DEFAULTS =
      Map.of(
          Heat.class, new Heat(0, 0),
          Badge.class, new Badge(0, null, null, 0),
          Burn.class, new Burn(0, null, 0),
          Bag.class, new Bag(),
          Guards.class, new Guards(Entities.NONE, Entities.NONE));

  static final Codec<BitSet> BITS =
      new Codec<>() {
        @Override
        public void write(BitSet bits, DataOutput out) throws IOException {
          out.writeLong(bits.isEmpty() ? 0 : bits.toLongArray()[0]);
        }

        @Override
        public BitSet read(DataInput in) throws IOException {
          return BitSet.valueOf(new long[] {in.readLong()});
        }
      };

  private static final IdentityHashMap<Class<?>, Integer> IDS = new IdentityHashMap<>();

  static {
    ALL.forEach(type -> IDS.put(type, IDS.size()));
  }

  private Types() {}

  static Class<?> of(Object part) {
    return part instanceof Class<?> type ? type : part.getClass();
  }

  static int id(Class<?> type) {
    return IDS.get(type);
  }

  static int mask(Class<?>... types) {
    int mask = 0;
    for (Class<?> type : types) {
      mask |= 1 << id(type);
    }
    return mask;
  }

  static boolean isTag(Class<?> type) {
    return type == Marked.class || type == Lit.class;
  }

  static boolean holdsObject(Class<?> type) {
    return type == Bag.class || type == Deed.class;
  }

  /** Returns a part that shares nothing with this one, since worlds change objects in place. */
  static Object copy(Object part) {
    if (part instanceof Bag bag) {
      return Bag.of(bag.owner, bag.items);
    }
    return part instanceof Deed deed ? new Deed((BitSet) deed.plots().clone()) : part;
  }
}
