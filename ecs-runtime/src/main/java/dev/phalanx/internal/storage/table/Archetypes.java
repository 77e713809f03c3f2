package dev.phalanx.internal.storage.table;

import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Kind;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The registry of archetypes, and the list of those that have entities.
 *
 * <p>That list, in the order in which they last ceased to be empty, is the iteration order. Empty
 * archetypes are only a cache: nothing that users can see depends on which ones are known.
 */
public final class Archetypes {
  private static final int EMPTY_ALLOWANCE = 256;

  /** Has no types and is never listed: what a discarded chunk points to. */
  final Archetype none;

  private final Types types;
  private final Signature probe;
  private Map<Signature, Archetype> known = new HashMap<>();
  private Map<Object, Object> interned = new HashMap<>();
  private @Nullable Archetype first;
  private @Nullable Archetype last;
  private int activeCount;
  private boolean hasGrown;
  private long activations;

  public Archetypes(Types types) {
    this.types = types;
    probe = new Signature(types);
    none = new Archetype(probe.copy(), types);
  }

  public Archetype find(Signature signature) {
    Archetype found = known.get(signature);
    if (found == null) {
      found = new Archetype(signature.copy(), types);
      known.put(found.signature, found);
      hasGrown = true;
    }
    return found;
  }

  /** Returns where an entity goes that is given a part, which may be where it is. */
  public Archetype with(Archetype from, StoredType type, @Nullable Object part) {
    if (!type.isShared()) {
      return from.has(type) ? from : neighbour(from, type);
    }
    if (from.has(type) && (part == null || part instanceof Class)) {
      return from;
    }
    probe.copyFrom(from.signature);
    probe.add(type, canonical(type, part));
    return find(probe);
  }

  /** Returns where an entity goes that loses a type, which may be where it is. */
  public Archetype without(Archetype from, StoredType type) {
    return from.has(type) ? neighbour(from, type) : from;
  }

  /** Returns the one instance that stands for a shared value, or for its class's default. */
  public Object canonical(StoredType type, @Nullable Object part) {
    Object value = part == null || part instanceof Class ? defaultOf(type) : part;
    if (type.kind == Kind.MUTABLE_SHARED) {
      return value;
    }
    Object earlier = interned.putIfAbsent(value, value);
    hasGrown |= earlier == null;
    return earlier == null ? value : earlier;
  }

  /** Forgets all constant shared values but these, each of which maps to itself. */
  public void internOnly(Map<Object, Object> values) {
    interned = values;
  }

  /** Returns the first archetype in iteration order. */
  public @Nullable Archetype first() {
    return first;
  }

  public int activeCount() {
    return activeCount;
  }

  public Collection<Archetype> known() {
    return known.values();
  }

  public long activations() {
    return activations;
  }

  /** Returns the first archetype that was activated after the given count of activations. */
  public @Nullable Archetype firstSince(long seen) {
    Archetype oldest = null;
    for (Archetype at = last; at != null && at.activation > seen; at = at.previous) {
      oldest = at;
    }
    return oldest;
  }

  void activate(Archetype archetype) {
    archetype.activation = ++activations;
    archetype.previous = last;
    if (last == null) {
      first = archetype;
    } else {
      last.next = archetype;
    }
    last = archetype;
    activeCount++;
  }

  void deactivate(Archetype archetype) {
    if (archetype.previous == null) {
      first = archetype.next;
    } else {
      archetype.previous.next = archetype.next;
    }
    if (archetype.next == null) {
      last = archetype.previous;
    } else {
      archetype.next.previous = archetype.previous;
    }
    archetype.previous = null;
    archetype.next = null;
    archetype.activation = 0;
    activeCount--;
    hasGrown |= known.size() > 2 * activeCount + EMPTY_ALLOWANCE;
  }

  /** Returns whether there may be too many empty archetypes or values since the last look. */
  public boolean hasGrown() {
    return hasGrown;
  }

  public boolean isCrowded() {
    hasGrown = false;
    return Math.max(known.size(), interned.size() / Math.max(1, probe.shared.length))
        > 2 * activeCount + EMPTY_ALLOWANCE;
  }

  /** Whether enough empty archetypes hold shared values, which may be large, to pay for a sweep. */
  public boolean holdsUnusedValues() {
    if (probe.shared.length == 0 || known.size() == activeCount) {
      return false;
    }
    int holders = 0;
    for (Archetype archetype : known.values()) {
      holders += archetype.chunkCount == 0 && archetype.signature.hasSharedValues() ? 1 : 0;
    }
    return holders > activeCount / EMPTY_ALLOWANCE;
  }

  /**
   * Forgets the empty archetypes, which must have no spare chunk, and the values only they held.
   */
  public void forgetEmpty() {
    Map<Signature, Archetype> active = new HashMap<>();
    Map<Object, Object> values = new HashMap<>();
    for (Archetype at = first; at != null; at = at.next) {
      active.put(at.signature, at);
      for (StoredType type : at.types) {
        if (type.kind == Kind.CONSTANT_SHARED) {
          values.put(at.shared(type), at.shared(type));
        }
      }
    }
    known.values().forEach(archetype -> archetype.neighbours = null);
    known = active;
    interned = values;
    probe.clear();
  }

  private Archetype neighbour(Archetype from, StoredType type) {
    if (from.neighbours == null) {
      from.neighbours = new IdentityHashMap<>(4);
    }
    Archetype to = from.neighbours.get(type);
    if (to == null) {
      probe.copyFrom(from.signature);
      if (from.has(type)) {
        probe.remove(type);
      } else {
        probe.add(type);
      }
      to = find(probe);
      from.neighbours.put(type, to);
    }
    return to;
  }

  /** Throws unless a shared fragment's class can stand for a value. */
  public static void checkHasDefault(StoredType type) {
    if (type.defaultShared == null && newDefault(type) == null) {
      throw Misuse.noDefault(type.descriptor);
    }
  }

  private static Object defaultOf(StoredType type) {
    if (type.defaultShared == null) {
      type.defaultShared = newDefault(type);
    }
    if (type.defaultShared == null) {
      throw Misuse.noDefault(type.descriptor);
    }
    return type.defaultShared;
  }

  private static @Nullable Object newDefault(StoredType type) {
    Object made = type.descriptor.newInstance();
    return made != null || type.kind == Kind.MUTABLE_SHARED
        ? made
        : type.descriptor.newColumn(1).read(0);
  }
}
