package dev.phalanx.internal.method;

import dev.phalanx.Local;
import dev.phalanx.Locals;
import java.util.AbstractList;
import java.util.List;

/**
 * The instances of one local in the latest runs of some methods.
 *
 * @param <L> the class of the locals
 */
public final class GatheredLocals<L extends Local> extends AbstractList<L> implements Locals<L> {
  record Source(Units units, int slot) {}

  private final Class<L> type;
  private final Source[] sources;

  GatheredLocals(Class<L> type, List<Source> sources) {
    this.type = type;
    this.sources = sources.toArray(new Source[0]);
  }

  @Override
  public int size() {
    int size = 0;
    for (Source source : sources) {
      size += source.units().count();
    }
    return size;
  }

  @Override
  public L get(int index) {
    int rest = index;
    for (Source source : sources) {
      if (rest >= 0 && rest < source.units().count()) {
        return type.cast(source.units().get(rest).value(source.slot()));
      }
      rest -= source.units().count();
    }
    throw new IndexOutOfBoundsException("Index " + index + " among " + size() + " locals");
  }
}
