package dev.phalanx.gameplay.replication;

import static java.util.stream.Collectors.toList;

import dev.phalanx.ChildOf;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.TypeInfo;
import dev.phalanx.net.wire.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The replicated types as a row of slots: for each type its presence, and then its fields. Both go
 * by name, so the order in which they were listed or declared does not matter. The parent is last.
 */
final class Layout {
  // More than the head of a frame and of a record take.
  private static final int HEAD_BYTES = 96;

  /** A type, with its slots from {@code first} up to {@code end}. */
  static final class Type {
    final TypeInfo info;
    final int first;
    final int end;
    final boolean hasTransients;
    final boolean isShared;

    private Type(TypeInfo info, int first, int end) {
      this.info = info;
      this.first = first;
      this.end = end;
      hasTransients = info.fields().stream().anyMatch(FieldInfo::isTransient);
      isShared = info.kind() == TypeInfo.Kind.CONSTANT_SHARED;
    }

    boolean isTag() {
      return info.kind() != TypeInfo.Kind.FRAGMENT && !isShared;
    }
  }

  final Type[] types;
  final Slot[] slots;
  final Slot[] entitySlots;
  final boolean hasObjects;
  final SignalTypes signals = new SignalTypes();

  /** Null unless {@code ChildOf} is listed. */
  final @Nullable Slot parent;

  /** A bound on a frame with one record. */
  final long maxFrameBytes;

  /** Each type and field by qualified name, with what it is. */
  final SortedMap<String, String> description = new TreeMap<>();

  private final @Nullable Type[] typesBySlot;

  Layout(Inspector inspector, List<Class<?>> replicated) {
    List<TypeInfo> sorted =
        replicated.stream()
            .filter(type -> type != ChildOf.class)
            .distinct()
            .map(inspector::type)
            .sorted(Comparator.comparing(TypeInfo::name))
            .collect(toList());
    List<Slot> all = new ArrayList<>();
    List<Type> ofEntities = new ArrayList<>();
    for (TypeInfo type : sorted) {
      if (type.kind() == TypeInfo.Kind.SIGNAL) {
        signals.add(type, description);
      } else {
        ofEntities.add(append(type, all));
      }
    }
    parent = replicated.contains(ChildOf.class) ? Slot.ofParent(all.size()) : null;
    if (parent != null) {
      all.add(parent);
      description.put(parent.name, "parent");
    }
    types = ofEntities.toArray(new Type[0]);
    slots = all.toArray(new Slot[0]);
    typesBySlot = new Type[slots.length];
    ofEntities.forEach(type -> Arrays.fill(typesBySlot, type.first, type.end, type));
    entitySlots = all.stream().filter(slot -> slot.namesEntities).toArray(Slot[]::new);
    hasObjects = all.stream().anyMatch(Slot::isObject);
    maxFrameBytes = HEAD_BYTES + all.stream().mapToLong(Slot::maxBytes).sum();
    Hello longest = new Hello(new byte[Limits.MAX_MESSAGE_BYTES], Protocol.MAX_BEAT_MILLIS);
    if (maxFrameBytes > Protocol.MAX_STATE_BYTES
        || longest.write(description).remaining() > Protocol.MAX_HELLO_BYTES) {
      throw new IllegalArgumentException(
          "The replicated types are too large: their names must fit in 64 KiB, and an entity with all of them in 1 MiB. Replicate fewer.");
    }
  }

  /** Returns null for the parent's slot. */
  @Nullable Type typeAt(int slot) {
    return typesBySlot[slot];
  }

  /** Returns the type that a setting was given, or throws. */
  Type typeFor(String setting, Class<?> javaType) {
    for (Type type : types) {
      if (type.info.javaType() == javaType) {
        return type;
      }
    }
    throw new IllegalArgumentException(
        setting
            + " was given "
            + javaType
            + ", which is not a replicated fragment or tag. List it on both sides.");
  }

  /** Returns the named floats and doubles of a fragment, or throws. */
  List<Slot> realsFor(String setting, Class<?> fragment, String... names) {
    Type type = typeFor(setting, fragment);
    Map<String, Slot> reals = new LinkedHashMap<>();
    for (int slot = type.first; slot < type.end && !type.isShared; slot++) {
      if (slots[slot].isReal()) {
        reals.put(slots[slot].name, slots[slot]);
      }
    }
    if (names.length == 0 || !reals.keySet().containsAll(Arrays.asList(names))) {
      throw new IllegalArgumentException(
          setting
              + " was given "
              + Arrays.toString(names)
              + " of "
              + type.info.name()
              + ". Name float or double fields of a @Fragment. It has "
              + reals.keySet()
              + ".");
    }
    reals.keySet().retainAll(Arrays.asList(names));
    return new ArrayList<>(reals.values());
  }

  private Type append(TypeInfo type, List<Slot> all) {
    description.put(
        type.name(),
        switch (type.kind()) {
          case FRAGMENT -> "fragment";
          case CONSTANT_SHARED -> "shared fragment";
          case TAG, SPARSE_TAG -> "tag";
          default ->
              throw new IllegalArgumentException(
                  type.name()
                      + " is one object for many entities, which cannot be replicated. Copy what clients need into a @Fragment or a @SharedFragment record.");
        });
    int first = all.size();
    all.add(Slot.ofPresence(first, type));
    for (FieldInfo field :
        type.fields().stream().sorted(Comparator.comparing(FieldInfo::name)).collect(toList())) {
      if (!field.isTransient()) {
        Slot slot = Slot.ofField(all.size(), type, field);
        all.add(slot);
        description.put(type.name() + "." + field.name(), slot.shape.description());
      }
    }
    return new Type(type, first, all.size());
  }
}
