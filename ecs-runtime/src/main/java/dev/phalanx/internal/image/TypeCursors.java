package dev.phalanx.internal.image;

import dev.phalanx.internal.collect.IntList;
import java.util.IdentityHashMap;

/** Walks an image's archetypes in order, and tells where each one's data starts in each type. */
final class TypeCursors {
  private final IdentityHashMap<SavedType, int[]> used = new IdentityHashMap<>();

  /** Returns, for each of the next archetype's types, its first row, or its first word of bits. */
  IntList next(SavedArchetype archetype) {
    IntList offsets = new IntList();
    int shared = 0;
    for (SavedType type : archetype.types()) {
      int[] cursor = used.computeIfAbsent(type, key -> new int[1]);
      offsets.add(type.isShared() ? archetype.sharedRows().get(shared++) : cursor[0]);
      cursor[0] +=
          type.isSparse
              ? archetype.words()
              : switch (type.kind) {
                case FRAGMENT -> archetype.rows();
                case CHUNK -> archetype.chunks();

                default -> 0;
              };
    }
    return offsets;
  }

  /**
   * Returns the rows, or words of bits, that the archetypes so far take of a type that is not
   * shared.
   */
  int total(SavedType type) {
    return used.getOrDefault(type, new int[1])[0];
  }
}
