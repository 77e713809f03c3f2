package dev.phalanx.internal.storage;

import static java.util.Objects.requireNonNull;

import dev.phalanx.spi.Kind;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have one {@link Signature}.
 *
 * <p>Every chunk but the last is full and none is empty, so churn never thins the chunks out.
 */
public final class Archetype {
  /** All its types, in id order, as are the narrower lists. */
  public final StoredType[] types;

  public final StoredType[] fragments;
  public final StoredType[] chunkTypes;
  public final boolean observedOnAdd;
  public final boolean observedOnRemove;

  public ChunkStore[] chunks = new ChunkStore[1];
  public int chunkCount;

  /** Null while it is empty. */
  public @Nullable ChunkStore last;

  final Signature signature;
  final int[] columnsWithReferences;
  public final boolean hasReferences;

  /** When it last ceased to be empty, which is its place in iteration order; 0 while empty. */
  long activation;

  @Nullable Archetype previous;
  @Nullable Archetype next;

  /** Emptied chunks, kept for a while so that entities going to and fro allocate nothing. */
  @Nullable ChunkStore spare;

  /** By type id, the archetype that differs from this one in just that type. */
  @Nullable IdentityHashMap<StoredType, Archetype> neighbours;

  // The first of those, which is mostly the only one, without a search.
  @Nullable StoredType firstStep;
  Archetype firstNeighbour = this;

  private final long[] bits;

  Archetype(Signature signature, Types all) {
    this.signature = signature;
    bits = signature.bits;
    types = signature.types(all);
    StoredType[] withColumns = ofKind(types, Kind.FRAGMENT);
    fragments = withColumns;
    chunkTypes = ofKind(types, Kind.CHUNK);
    columnsWithReferences =
        IntStream.range(0, withColumns.length)
            .filter(i -> withColumns[i].objectFields.length > 0)
            .toArray();
    hasReferences = columnsWithReferences.length != 0;
    observedOnAdd = Arrays.stream(types).anyMatch(type -> type.observedOnAdd);
    observedOnRemove = Arrays.stream(types).anyMatch(type -> type.observedOnRemove);
  }

  public boolean has(StoredType type) {
    return (bits[type.id >>> 6] & 1L << type.id) != 0;
  }

  public Object shared(StoredType type) {
    return requireNonNull(signature.shared[type.slot]);
  }

  public int size() {
    return chunkCount == 0 ? 0 : (chunkCount - 1) * ChunkStore.MAX_ROWS + last().size;
  }

  public ChunkStore last() {
    return requireNonNull(last);
  }

  /** Returns the next archetype in iteration order. */
  public @Nullable Archetype next() {
    return next;
  }

  void forgetNeighbours() {
    neighbours = null;
    firstStep = null;
    firstNeighbour = this;
  }

  void insert(int index, ChunkStore chunk) {
    if (chunkCount == chunks.length) {
      chunks = Arrays.copyOf(chunks, chunkCount * 2);
    }
    if (index < chunkCount) {
      System.arraycopy(chunks, index, chunks, index + 1, chunkCount - index);
    }
    chunks[index] = chunk;
    chunkCount++;
    last = chunks[chunkCount - 1];
  }

  void remove(ChunkStore chunk) {
    if (chunk != last()) {
      int index = Arrays.asList(chunks).indexOf(chunk);
      System.arraycopy(chunks, index + 1, chunks, index, chunkCount - index - 1);
    }
    Arrays.fill(chunks, --chunkCount, chunkCount + 1, null);
    last = chunkCount == 0 ? null : chunks[chunkCount - 1];
  }

  private static StoredType[] ofKind(StoredType[] types, Kind kind) {
    return Arrays.stream(types).filter(type -> type.kind == kind).toArray(StoredType[]::new);
  }

  @Override
  public String toString() {
    return Arrays.toString(types);
  }
}
