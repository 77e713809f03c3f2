package dev.phalanx.spi;

/** A chunk as one call sees it. The chunk itself lives on, and comes to hold other entities. */
public final class ChunkAccessor extends Accessor implements RawChunk {
  private final RawChunk chunk;

  /** Stands for a chunk until {@link Cursors#close}. */
  public ChunkAccessor(RawChunk chunk) {
    this.chunk = chunk;
  }

  private RawChunk chunk() {
    if (isClosed) {
      throw Cursors.stale(getClass());
    }
    return chunk;
  }

  @Override
  public int size() {
    return chunk().size();
  }

  @Override
  public long entity(int row) {
    return chunk().entity(row);
  }

  @Override
  public long[] entities() {
    return chunk().entities();
  }

  @Override
  public boolean has(Class<?> type) {
    return chunk().has(type);
  }

  @Override
  public boolean has(int row, Class<?> type) {
    return chunk().has(row, type);
  }
}
