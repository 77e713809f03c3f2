package dev.phalanx.gameplay.replication;

import dev.phalanx.Entities;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.net.wire.CollectionWriter;
import dev.phalanx.net.wire.Failures;
import dev.phalanx.net.wire.Limits;
import dev.phalanx.net.wire.Packed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Brings a tracked entity's values up to date with the world, at most once per update. */
final class StateReader {
  private final Inspector inspector;
  private final Layout layout;
  private final Registry registry;
  private final Failures failures;
  private final CollectionWriter collections = new CollectionWriter();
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
      if (slot.isObject()) {
        changed |= readObject(tracked, type, slot, values);
      } else {
        long now = slot.namesEntities ? idOf(tracked, slot) : bits[slot.field];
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

  private boolean readObject(Tracked tracked, Layout.Type type, Slot slot, Values values) {
    Object now = objects[slot.field];
    if (now instanceof String text && text.length() > Limits.MAX_STRING_CHARS) {
      refuse(
          tracked,
          type,
          slot,
          text,
          text.length() + " chars",
          String.valueOf(Limits.MAX_STRING_CHARS));
      return false;
    }
    if (slot.shape.hasItems()) {
      List<Tracked> named = new ArrayList<>();
      Packed packed =
          now == null ? null : collections.pack(slot.shape, now, entity -> hold(entity, named));
      if (now != null && packed == null) {
        named.forEach(registry::release);
        refuse(
            tracked,
            type,
            slot,
            slot,
            "too much in it",
            Limits.MAX_COLLECTION_ITEMS
                + " items, "
                + Limits.MAX_COLLECTION_BYTES
                + " bytes and strings of "
                + Limits.MAX_STRING_CHARS
                + " chars");
        return false;
      }
      keep(tracked, slot, named);
      now = packed;
    }
    if (tracked.refused != null) {
      tracked.refused.remove(slot.index);
    }
    boolean changed = !Objects.equals(now, values.objects[slot.index]);
    values.objects[slot.index] = now;
    return changed;
  }

  private long hold(long entity, List<Tracked> named) {
    if (entity == Entities.NONE) {
      return 0;
    }
    named.add(registry.hold(entity));
    return named.get(named.size() - 1).id;
  }

  /** Lets go of those that the collection named before only now, so that their ids last. */
  private void keep(Tracked tracked, Slot slot, List<Tracked> named) {
    if (slot.namesEntities) {
      tracked.listed = tracked.listed == null ? new HashMap<>() : tracked.listed;
      List<Tracked> before = tracked.listed.put(slot.index, named);
      if (before != null) {
        before.forEach(registry::release);
      }
    }
  }

  private void refuse(
      Tracked tracked, Layout.Type type, Slot slot, Object culprit, String size, String limit) {
    if (tracked.refused == null) {
      tracked.refused = new HashMap<>();
    }
    if (!culprit.equals(tracked.refused.put(slot.index, culprit))) {
      failures.add(
          new IllegalStateException(
              type.info.name()
                  + "."
                  + slot.name
                  + " of entity "
                  + Entities.toString(tracked.entity)
                  + " has "
                  + size
                  + ", so clients keep its earlier value. Keep it to "
                  + limit
                  + "."));
    }
  }
}
