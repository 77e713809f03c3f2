package dev.phalanx.internal.storage.table;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.storage.type.ColumnSet;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have one {@link Signature}.
 *
 * <p>Every chunk but the last is full and none is empty. So churn never thins the chunks out, and
 * the rows have <em>positions</em> from 0 up to {@link #size} with no gap.
 */
public final class Archetype {
  /** All its types, in id order, as are the narrower lists. */
  public final StoredType[] types;

  public final StoredType[] fragments;
  public final StoredType[] chunkTypes;

  /** What each of its chunks has a column of. */
  public final ColumnSet<?>[] columnSets;

  /** Whether an observer may have to hear of a spawn here. */
  public final boolean observedOnAdd;

  /** Whether an observer may have to hear of a destroy here. */
  public final boolean observedOnRemove;

  public final Signature signature;

  public StoredChunk[] chunks = new StoredChunk[1];
  public int chunkCount;

  /** Grows whenever a row comes, goes or moves. */
  public long version;

  final int[] columnsToClear;

  /** When it last ceased to be empty, which is its place in iteration order; 0 while empty. */
  long activation;

  @Nullable Archetype previous;
  @Nullable Archetype next;

  /** Empty chunks, kept for a while so that entities going to and fro allocate nothing. */
  @Nullable StoredChunk spare;

  /** By type, the archetype that differs from this one in just that type. */
  @Nullable IdentityHashMap<StoredType, Archetype> neighbours;

  private final long[] bits;

  Archetype(Signature signature, Types all) {
    this.signature = signature;
    bits = signature.bits;
    types = signature.types(all);
    fragments = ofKind(types, Kind.FRAGMENT);
    chunkTypes = ofKind(types, Kind.CHUNK);
    ColumnSet<?>[] sets =
        Stream.concat(Arrays.stream(fragments).map(type -> type.columns), all.commonColumns())
            .toArray(ColumnSet<?>[]::new);
    columnSets = sets;
    columnsToClear = IntStream.range(0, sets.length).filter(i -> sets[i].needsClearing).toArray();
    List<StoredType> possible = new ArrayList<>(all.sparse());
    possible.addAll(Arrays.asList(types));
    observedOnAdd =
        all.observesEverySpawn || possible.stream().anyMatch(type -> type.observedOnAdd);
    observedOnRemove =
        all.observesEveryDestroy || possible.stream().anyMatch(type -> type.observedOnRemove);
  }

  public boolean has(StoredType type) {
    return (bits[type.id >>> 6] & 1L << type.id) != 0;
  }

  public Object shared(StoredType type) {
    return requireNonNull(signature.shared[type.slot]);
  }

  public int size() {
    return chunkCount == 0 ? 0 : (chunkCount - 1) * Table.MAX_ROWS + last().size;
  }

  /** Returns the chunk of a position. Its row there is {@link Table#row} of it. */
  public StoredChunk chunkAt(int position) {
    return chunks[position >>> Table.ROW_BITS];
  }

  public long entityAt(int position) {
    return chunkAt(position).entities[Table.row(position)];
  }

  public int placeAt(int position) {
    return chunkAt(position).place(Table.row(position));
  }

  public long activation() {
    return activation;
  }

  /** Returns the next archetype in iteration order. */
  public @Nullable Archetype next() {
    return next;
  }

  StoredChunk last() {
    return chunks[chunkCount - 1];
  }

  void makeRoomForChunks(int count) {
    if (count > chunks.length) {
      chunks = Arrays.copyOf(chunks, Math.max(count, chunks.length * 2));
    }
  }

  private static StoredType[] ofKind(StoredType[] types, Kind kind) {
    return Arrays.stream(types).filter(type -> type.kind == kind).toArray(StoredType[]::new);
  }

  @Override
  public String toString() {
    return Arrays.toString(types);
  }
}
