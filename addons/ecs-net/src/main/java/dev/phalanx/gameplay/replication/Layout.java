package dev.phalanx.gameplay.replication;

import static java.util.stream.Collectors.toList;

import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.TypeInfo;
import dev.phalanx.net.wire.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The replicated types as a row of slots: for each type its presence, and then its fields. Both go
 * by name, so the order in which they were listed or declared does not matter.
 */
final class Layout {
  private static final Set<TypeInfo.Kind> BY_ENTITY =
      Set.of(TypeInfo.Kind.FRAGMENT, TypeInfo.Kind.TAG, TypeInfo.Kind.SPARSE_TAG);
  // More than the head of a frame and of a record take.
  private static final int HEAD_BYTES = 64;

  /** A type, with its slots from {@code first} up to {@code end}. */
  static final class Type {
    final TypeInfo info;
    final int first;
    final int end;
    final boolean hasTransients;

    private Type(TypeInfo info, int first, int end) {
      this.info = info;
      this.first = first;
      this.end = end;
      hasTransients = info.fields().stream().anyMatch(FieldInfo::isTransient);
    }

    boolean isTag() {
      return info.kind() != TypeInfo.Kind.FRAGMENT;
    }
  }

  final Type[] types;
  final Slot[] slots;
  final Slot[] entitySlots;
  final boolean hasObjects;

  /** Each type and field by qualified name, with what it is. */
  final SortedMap<String, String> description = new TreeMap<>();

  Layout(Inspector inspector, List<Class<?>> replicated) {
    List<TypeInfo> sorted =
        replicated.stream()
            .distinct()
            .map(inspector::type)
            .sorted(Comparator.comparing(TypeInfo::name))
            .collect(toList());
    List<Slot> all = new ArrayList<>();
    types = new Type[sorted.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = append(sorted.get(i), all);
    }
    slots = all.toArray(new Slot[0]);
    entitySlots = all.stream().filter(slot -> slot.namesEntities).toArray(Slot[]::new);
    hasObjects = all.stream().anyMatch(Slot::isObject);
    if (HEAD_BYTES + all.stream().mapToLong(Slot::maxBytes).sum() > Protocol.MAX_STATE_BYTES
        || Hello.write(new byte[Limits.MAX_MESSAGE_BYTES], description).remaining()
            > Protocol.MAX_HELLO_BYTES) {
      throw new IllegalArgumentException(
          "The replicated types are too large: their names must fit in 64 KiB, and an entity with all of them in 1 MiB. Replicate fewer.");
    }
  }

  private Type append(TypeInfo type, List<Slot> all) {
    if (!BY_ENTITY.contains(type.kind())) {
      throw new IllegalArgumentException(
          type.name()
              + " is not a @Fragment or a @Tag, and only those can be replicated. Copy what clients need into one.");
    }
    int first = all.size();
    all.add(Slot.ofPresence(first, type));
    description.put(type.name(), type.kind() == TypeInfo.Kind.FRAGMENT ? "fragment" : "tag");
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
