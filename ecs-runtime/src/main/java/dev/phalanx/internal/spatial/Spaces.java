package dev.phalanx.internal.spatial;

import dev.phalanx.internal.exec.Workers;
import dev.phalanx.internal.grid.Points;
import dev.phalanx.internal.grid.Torus;
import dev.phalanx.internal.names.SourceName;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.spi.Neighbours;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.SchemaPlan;
import dev.phalanx.spi.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** One world's spatial queries. */
public final class Spaces {
  private final Storage storage;
  private final Workers workers;
  private final Map<Class<?>, Torus> tori;
  private final List<SpatialIndex> indexes = new ArrayList<>();
  private final List<RowSorter> sorters = new ArrayList<>();

  /** The tori are by query. */
  public Spaces(SchemaPlan plan, Storage storage, Workers workers, Map<Class<?>, Torus> tori) {
    this.storage = storage;
    this.workers = workers;
    this.tori = Map.copyOf(tori);
    // The order of rows is simulation state, so neither the mode nor presentation may change it.
    Predicate<Archetype> isFree = archetype -> true;
    for (ProcessorType processor : plan.declarations(ProcessorType.class)) {
      for (Space space : processor.spaces()) {
        if (!processor.isPresentation() && !storage.types.of(space.position()).isSparse) {
          QueryFilter filter = new QueryFilter(storage.types, space.filter());
          sorters.add(new RowSorter(storage, space, filter.and(isFree)));
          isFree = isFree.and(filter.negate());
        }
      }
    }
  }

  public SpatialIndex indexOf(Space space) {
    for (SpatialIndex index : indexes) {
      if (index.space.query() == space.query()) {
        return index;
      }
    }
    Torus torus = tori.getOrDefault(space.query(), Torus.NONE);
    if (space.axes().size() == 2 && Float.isFinite(torus.depth())) {
      throw new IllegalArgumentException(
          SourceName.simple(space.query())
              + " has two axes. Wrap it with a width and a height only.");
    }
    SpatialIndex index = new SpatialIndex(storage, workers, space, torus);
    indexes.add(index);
    return index;
  }

  /** Returns what one cursor searches between ticks. */
  public Neighbours direct(Space space) {
    SpatialIndex index = indexOf(space);
    return new DirectFinder(
        storage, index, new Copies(storage, space, new Points(space.axes().size())));
  }

  /** Does one step's share of sorting rows. */
  public void sortRows(long step) {
    for (int i = 0; i < sorters.size(); i++) {
      sorters.get(i).step(step);
    }
  }

  public void releaseSpareMemory() {
    for (int i = 0; i < indexes.size(); i++) {
      indexes.get(i).releaseSpareMemory();
    }
  }
}
