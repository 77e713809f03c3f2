package dev.phalanx.gameplay.replication;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.net.wire.CollectionWriter;
import dev.phalanx.net.wire.Failures;
import dev.phalanx.net.wire.Limits;
import dev.phalanx.net.wire.Packed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Brings a tracked entity's values up to date with the world, at most once per update. */
final class StateReader {
  private final World world;
  private final Inspector inspector;
  private final Layout layout;
  private final @Nullable Quantiser[] quantisers;
  private final Layout.Type[] secrets;
  private final Registry registry;
  private final Failures failures;
  private final CollectionWriter collections = new CollectionWriter();
  // The fields of the shared values that this update has met.
  private final IdentityHashMap<Object, Map<String, @Nullable Object>> shared =
      new IdentityHashMap<>();
  private final long[] bits;
  private final @Nullable Object[] objects;
  private long update;

  StateReader(
      World world,
      Layout layout,
      Terms terms,
      Set<Layout.Type> secrets,
      Registry registry,
      Failures failures) {
    this.world = world;
    this.secrets = secrets.toArray(new Layout.Type[0]);
    inspector = world.inspect();
    quantisers = terms.quantisers;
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

  void beginUpdate(long update) {
    this.update = update;
    shared.clear();
  }

  /** Returns whether any type is for owners only. */
  boolean hasSecrets() {
    return secrets.length != 0;
  }

  /** Returns what the entity's owner may see of it, or what the others may. */
  Values read(Tracked tracked, boolean isForOwner) {
    Values values = tracked.values;
    if (values == null) {
      values = new Values(layout);
      tracked.values = values;
      tracked.publicValues = hasSecrets() ? new Values(layout) : null;
      refresh(tracked, values);
    } else if (tracked.readAt != update) {
      refresh(tracked, values);
    }
    return isForOwner || tracked.publicValues == null ? values : tracked.publicValues;
  }

  private void refresh(Tracked tracked, Values values) {
    tracked.readAt = update;
    boolean changed = layout.parent != null && readParent(tracked, layout.parent, values);
    for (Layout.Type type : layout.types) {
      changed |= read(tracked, type, values);
    }
    if (changed) {
      tracked.changedAt = update;
    }
    Values censored = tracked.publicValues;
    if (changed && censored != null) {
      censored.copyFrom(values);
      for (Layout.Type type : secrets) {
        censored.clear(type);
      }
    }
  }

  private boolean readParent(Tracked tracked, Slot slot, Values values) {
    long before = values.bits[slot.index];
    values.bits[slot.index] = idOf(tracked, slot, world.parent(tracked.entity));
    return values.bits[slot.index] != before;
  }

  /** Does for a shared fragment what {@code Inspector.readFields} does for others. */
  private boolean readShared(long entity, Layout.Type type) {
    if (!world.has(entity, type.info.javaType())) {
      return false;
    }
    Map<String, @Nullable Object> fields =
        shared.computeIfAbsent(world.get(entity, type.info.javaType()), type.info::valuesOf);
    for (int index = type.first + 1; index < type.end; index++) {
      Slot slot = layout.slots[index];
      if (slot.isObject()) {
        objects[slot.field] = fields.get(slot.name);
      } else {
        bits[slot.field] = slot.shape.bitsOf(fields.get(slot.name));
      }
    }
    return true;
  }

  private boolean read(Tracked tracked, Layout.Type type, Values values) {
    boolean has =
        type.isShared
            ? readShared(tracked.entity, type)
            : inspector.readFields(tracked.entity, type.info, bits, objects);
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
        long now = slot.namesEntities ? idOf(tracked, slot, bits[slot.field]) : bits[slot.field];
        Quantiser quantiser = quantisers[index];
        now = quantiser == null ? now : quantiser.round(now);
        changed |= now != values.bits[index];
        values.bits[index] = now;
      }
    }
    return changed;
  }

  private long idOf(Tracked tracked, Slot slot, long entity) {
    @Nullable Tracked[] targets = tracked.targets;
    if (targets == null) {
      targets = new Tracked[layout.slots.length];
      tracked.targets = targets;
    }
    Tracked target = registry.exchange(targets[slot.index], entity);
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
          now == null
              ? null
              : collections.pack(slot.shape, now, entity -> registry.holdIn(named, entity));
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
