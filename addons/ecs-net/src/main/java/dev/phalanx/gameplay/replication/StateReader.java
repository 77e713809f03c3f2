package dev.phalanx.gameplay.replication;

import dev.phalanx.Entities;
import dev.phalanx.inspect.Inspector;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Brings a tracked entity's values up to date with the world, at most once per update. */
final class StateReader {
  private final Inspector inspector;
  private final Layout layout;
  private final Registry registry;
  private final Failures failures;
  private final long[] bits;
  private final @Nullable Object[] objects;

  StateReader(Inspector inspector, Layout layout, Registry registry, Failures failures) {
    this.inspector = inspector;
    this.layout = layout;
    this.registry = registry;
    this.failures = failures;
    bits =
        new long
            [Arrays.stream(layout.types)
                .mapToInt(type -> type.info.fields().size())
                .max()
                .orElse(0)];
    objects = new Object[bits.length];
  }

  Values read(Tracked tracked, long update) {
    Values values = tracked.values;
    if (values == null) {
      values = new Values(layout);
      tracked.values = values;
    } else if (tracked.readAt == update) {
      return values;
    }
    tracked.readAt = update;
    for (Layout.Type type : layout.types) {
      if (read(tracked, type, values)) {
        tracked.changedAt = update;
      }
    }
    return values;
  }

  private boolean read(Tracked tracked, Layout.Type type, Values values) {
    boolean has = inspector.readFields(tracked.entity, type.info, bits, objects);
    boolean changed = has != values.has(type);
    if (!has) {
      if (!changed) {
        return false;
      }
      Arrays.fill(bits, 0);
      Arrays.fill(objects, null);
    }
    values.bits[type.first] = has ? 1 : 0;
    for (int index = type.first + 1; index < type.end; index++) {
      Slot slot = layout.slots[index];
      if (slot.kind == Slot.Kind.STRING) {
        changed |= readString(tracked, type, slot, values);
      } else {
        long now = slot.kind == Slot.Kind.ENTITY ? idOf(tracked, slot) : bits[slot.field];
        changed |= now != values.bits[index];
        values.bits[index] = now;
      }
    }
    return changed;
  }

  private long idOf(Tracked tracked, Slot slot) {
    @Nullable Tracked[] targets = tracked.targets;
    if (targets == null) {
      targets = new Tracked[layout.slots.length];
      tracked.targets = targets;
    }
    Tracked target = registry.exchange(targets[slot.index], bits[slot.field]);
    targets[slot.index] = target;
    return target == null ? 0 : target.id;
  }

  private boolean readString(Tracked tracked, Layout.Type type, Slot slot, Values values) {
    String text = (String) objects[slot.field];
    if (text != null && text.length() > Protocol.MAX_STRING_CHARS) {
      refuse(tracked, type, slot, text);
      return false;
    }
    boolean changed = !Objects.equals(text, values.strings[slot.index]);
    values.strings[slot.index] = text;
    return changed;
  }

  private void refuse(Tracked tracked, Layout.Type type, Slot slot, String text) {
    if (tracked.refusedStrings == null) {
      tracked.refusedStrings = new HashMap<>();
    }
    if (!text.equals(tracked.refusedStrings.put(slot.index, text))) {
      failures.add(
          new IllegalStateException(
              type.info.name()
                  + "."
                  + slot.name
                  + " of entity "
                  + Entities.toString(tracked.entity)
                  + " has "
                  + text.length()
                  + " chars, so clients keep its earlier value. Keep it to "
                  + Protocol.MAX_STRING_CHARS
                  + "."));
    }
  }
}
