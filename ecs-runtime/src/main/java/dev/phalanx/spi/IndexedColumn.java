package dev.phalanx.spi;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The column of a fragment that has a field with {@link Field#hasIndex}. */
public abstract class IndexedColumn extends FieldColumn {
  private @Nullable IntConsumer listener;

  /** For generated subclasses. */
  protected IndexedColumn() {}

  /** Names who is told the row of each write to an indexed field. */
  public final void setListener(IntConsumer listener) {
    this.listener = listener;
  }

  /** Must follow each accessor's write to an indexed field, but not a copy, reset or clear. */
  protected final void reindex(int row) {
    if (listener != null) {
      listener.accept(row);
    }
  }
}
