package dev.phalanx.internal.storage.table;

import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What sets an archetype apart: its types, sparse ones aside, and its shared values by identity.
 * One that is in the registry never changes; others are reused to search it.
 */
public final class Signature {
  /** By type id. */
  public final long[] bits;

  // By the shared fragment's slot.
  final @Nullable Object[] shared;

  public Signature(Types types) {
    this(new long[types.signatureWords()], new Object[types.shared().size()]);
  }

  private Signature(long[] bits, @Nullable Object[] shared) {
    this.bits = bits;
    this.shared = shared;
  }

  public void clear() {
    Arrays.fill(bits, 0);
    if (shared.length != 0) {
      Arrays.fill(shared, null);
    }
  }

  /** Adds a type, unless it is sparse. */
  public void add(StoredType type) {
    if (!type.isSparse) {
      bits[type.id >>> 6] |= 1L << type.id;
    }
  }

  /** Adds a shared fragment with a value from {@link Archetypes#canonical}. */
  public void add(StoredType type, Object value) {
    add(type);
    shared[type.slot] = value;
  }

  /** Returns its types in id order. */
  public StoredType[] types(Types all) {
    return BitSet.valueOf(bits).stream().mapToObj(all::get).toArray(StoredType[]::new);
  }

  boolean hasSharedValues() {
    for (Object value : shared) {
      if (value != null) {
        return true;
      }
    }
    return false;
  }

  public void remove(StoredType type) {
    bits[type.id >>> 6] &= ~(1L << type.id);
    if (type.isShared()) {
      shared[type.slot] = null;
    }
  }

  void copyFrom(Signature other) {
    System.arraycopy(other.bits, 0, bits, 0, bits.length);
    System.arraycopy(other.shared, 0, shared, 0, shared.length);
  }

  public Signature copy() {
    return new Signature(bits.clone(), shared.clone());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Signature that)) {
      return false;
    }
    for (int word = 0; word < bits.length; word++) {
      if (bits[word] != that.bits[word]) {
        return false;
      }
    }
    for (int slot = 0; slot < shared.length; slot++) {
      if (shared[slot] != that.shared[slot]) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    long hash = 0;
    for (long word : bits) {
      hash = (hash + word) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    for (Object value : shared) {
      hash = hash * 31 + System.identityHashCode(value);
    }
    return (int) hash;
  }
}
