package dev.phalanx.internal.value;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.names.SourceName;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A fragment's value for many entities, where writing the same fields to each would make them share
 * something. It never changes, so any thread and any world may use it.
 */
public final class Prototype {
  /** Where an entity gets a field from. */
  private enum Source {
    SAME,
    COPY,
    CODEC,
    INITIALISER
  }

  private final Layout layout;
  private final Object[] cells;
  private final Source[] sources;
  private final boolean runsInitialisers;

  // By field: why only a codec can copy it, and what else the user can do.
  private final @Nullable String[] obstacles;

  private Prototype(Layout layout, Object[] cells, IntPredicate isGiven) {
    this.layout = layout;
    this.cells = cells;
    sources = new Source[cells.length];
    obstacles = new String[cells.length];
    Arrays.setAll(sources, field -> isGiven.test(field) ? adopt(field) : Source.INITIALISER);
    runsInitialisers = Arrays.asList(sources).contains(Source.INITIALISER);
  }

  /**
   * Returns a part that later changes to the argument do not reach. That is a prototype only where
   * a plain value would not do.
   */
  public static Object freeze(Object part) {
    Layout layout = Layouts.of(part.getClass());
    if (layout == null) {
      return part;
    }
    if (mayHoldMutables(layout)) {
      Prototype prototype = new Prototype(layout, layout.cellsOf(part), field -> true);
      if (!Arrays.stream(prototype.sources).allMatch(Source.SAME::equals)) {
        return prototype;
      }
    }
    return layout.shallowCopy(part);
  }

  /** Like {@link #freeze}, for a class fragment of which only some fields count. */
  public static Prototype partial(Object value, IntPredicate isGiven) {
    Layout layout = requireNonNull(Layouts.of(value.getClass()));
    return new Prototype(layout, layout.cellsOf(value), isGiven);
  }

  /** Like {@link #freeze}, for a fragment that is in cells. It takes them over. */
  public static Prototype ofCells(Class<?> fragment, Object[] cells) {
    return new Prototype(requireNonNull(Layouts.of(fragment)), cells, field -> true);
  }

  /** Returns a frozen part in the form that users know. Changing it does not reach the argument. */
  public static Object thaw(Object part) {
    if (part instanceof Prototype prototype) {
      return prototype.sample();
    }
    if (part instanceof EarlyValue early) {
      return thaw(early.settle());
    }
    Layout layout = Layouts.of(part.getClass());
    return layout == null ? part : layout.shallowCopy(part);
  }

  /** Whether a fragment, whose schema is loaded, is a record. */
  public static boolean isRecord(Class<?> fragment) {
    return requireNonNull(Layouts.of(fragment)).isRecord();
  }

  public Class<?> javaType() {
    return layout.javaType();
  }

  /** Whether a row must be given the type's default before {@link #write}. */
  public boolean runsInitialisers() {
    return runsInitialisers;
  }

  /** Throws if only a codec can copy a field. */
  public void checkNeedsNoCodec(int field) {
    if (sources[field] == Source.CODEC) {
      throw new IllegalArgumentException(
          layout.fieldNames().get(field)
              + " cannot be copied for each entity: "
              + obstacles[field]
              + ", or give the world's builder a codec for the field.");
    }
  }

  /** Writes one field of a run of at least one row. The copier is that of its codec. */
  @SuppressWarnings("SuspiciousSystemArraycopy") // Both are arrays of the same field.
  public void write(
      int field, Object array, int from, int to, @Nullable UnaryOperator<Object> codecCopier) {
    Source source = sources[field];
    if (source == Source.SAME) {
      System.arraycopy(cells[field], 0, array, from, 1);
      for (int done = 1; done < to - from; done *= 2) {
        System.arraycopy(array, from, array, from + done, Math.min(done, to - from - done));
      }
    } else if (source != Source.INITIALISER) {
      Object master = ((Object[]) cells[field])[0];
      for (int row = from; row < to; row++) {
        ((Object[]) array)[row] =
            source == Source.COPY ? DeepCopy.of(master) : requireNonNull(codecCopier).apply(master);
      }
    }
  }

  @Override
  public String toString() {
    return sample().toString();
  }

  /** Replaces a field's collections by copies, and works out how entities are to get it. */
  private Source adopt(int field) {
    if (!(cells[field] instanceof Object[] cell)) {
      return Source.SAME;
    }
    Object given = cell[0];
    Set<Object> shared = identitySet();
    try {
      cell[0] = DeepCopy.of(given, shared::add);
    } catch (Uncopyable e) {
      obstacles[field] = e.getMessage();
      return Source.CODEC;
    }
    if (!shared.isEmpty() && !layout.isRecord()) {
      // What two new instances have in common is meant to be shared, and the rest is not.
      Set<Object> own = objectsOfDefault(field);
      Set<Object> ofAnother = objectsOfDefault(field);
      if (!ofAnother.containsAll(own) && !ofAnother.containsAll(shared)) {
        own.removeAll(ofAnother);
        obstacles[field] =
            "its initialiser makes a new "
                + own.iterator().next().getClass().getTypeName()
                + " for each instance, and an instance was given. Give "
                + SourceName.simple(javaType())
                + ".class and set the other fields afterwards";
        return Source.CODEC;
      }
    }
    return cell[0] == given ? Source.SAME : Source.COPY;
  }

  private Set<Object> objectsOfDefault(int field) {
    Set<Object> objects = identitySet();
    Object value = Array.get(layout.defaultCells()[field], 0);
    try {
      DeepCopy.of(value, objects::add);
    } catch (Uncopyable e) {
      objects.add(value);
    }
    return objects;
  }

  private Object sample() {
    Object[] copy = layout.defaultCells();
    for (int field = 0; field < cells.length; field++) {
      write(field, copy[field], 0, 1, Prototype::copyIfPossible);
    }
    return layout.valueOf(copy);
  }

  static Object copyIfPossible(Object value) {
    try {
      return DeepCopy.of(value);
    } catch (Uncopyable e) {
      return value;
    }
  }

  private static boolean mayHoldMutables(Layout layout) {
    for (Class<?> type : layout.fieldTypes()) {
      if (!Immutables.includes(type)) {
        return true;
      }
    }
    return false;
  }

  private static Set<Object> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>(2));
  }
}
