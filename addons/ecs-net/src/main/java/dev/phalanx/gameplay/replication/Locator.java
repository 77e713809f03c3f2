package dev.phalanx.gameplay.replication;

import static java.util.stream.Collectors.toList;

import dev.phalanx.World;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.NumberReceiver;
import dev.phalanx.inspect.QueryInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says where the server's entities are, as far as replication goes. */
final class Locator {
  private final World world;
  private final Inspector inspector;
  private final FieldInfo[] axes;
  private final @Nullable Class<?> hidden;
  private final @Nullable QueryInfo everywhereQuery;
  // The disabling tags that clients would not be told of.
  private final List<Class<?>> disabling;
  private final QueryInfo disabledQuery;
  private boolean anyDisabled;
  private final long[] one = new long[1];
  private final double[][] coordinates = new double[3][1];

  Locator(
      World world,
      Layout layout,
      FieldInfo[] axes,
      @Nullable Class<?> everywhere,
      @Nullable Class<?> hidden) {
    this.world = world;
    this.axes = axes;
    this.hidden = hidden;
    inspector = world.inspect();
    List<Class<?>> tags =
        inspector.types().stream()
            .filter(TypeInfo::disables)
            .<Class<?>>map(TypeInfo::javaType)
            .collect(toList());
    disabledQuery = inspector.query(List.of(), tags, List.of());
    disabling = new ArrayList<>(tags);
    Arrays.stream(layout.types).forEach(type -> disabling.remove(type.info.javaType()));
    if (everywhere == null) {
      everywhereQuery = null;
    } else {
      // Naming the tags lets disabled entities match, which isHidden then judges.
      List<Class<?>> any = new ArrayList<>(tags);
      any.add(everywhere);
      everywhereQuery = inspector.query(List.of(everywhere), any, List.of());
    }
  }

  /** Returns the two or three named fields of a fragment, or throws. */
  static FieldInfo[] axes(Inspector inspector, Class<?> fragment, String... names) {
    TypeInfo type = inspector.type(fragment);
    Map<String, FieldInfo> numeric = new LinkedHashMap<>();
    for (FieldInfo field : type.fields()) {
      if (type.kind() == TypeInfo.Kind.FRAGMENT && field.isNumber()) {
        numeric.put(field.name(), field);
      }
    }
    FieldInfo[] axes =
        Arrays.stream(names)
            .filter(numeric::containsKey)
            .distinct()
            .map(numeric::get)
            .toArray(FieldInfo[]::new);
    if (axes.length != names.length || axes.length < 2 || axes.length > 3) {
      throw new IllegalArgumentException(
          Arrays.toString(names)
              + " is not a position in "
              + type.name()
              + ". Name two or three numeric fields of a @Fragment. It has "
              + numeric.keySet()
              + ".");
    }
    return axes;
  }

  /** Finds all that lies in a box, even what is hidden. */
  void scan(double[] min, double[] max, NumberReceiver receiver) {
    inspector.scanNumbers(Arrays.asList(axes), min, max, receiver);
  }

  /** Reads an entity's position, even if it is hidden. */
  void read(long entity, Place place) {
    one[0] = entity;
    for (int axis = 0; axis < axes.length; axis++) {
      inspector.readNumbers(axes[axis], one, 1, coordinates[axis]);
    }
    place.set(coordinates[0][0], coordinates[1][0], coordinates[2][0]);
  }

  /** Must come before an update's questions. */
  void beginUpdate() {
    anyDisabled = disabledQuery.count() != 0;
  }

  boolean isHidden(long entity) {
    for (int i = 0; anyDisabled && i < disabling.size(); i++) {
      if (has(entity, disabling.get(i))) {
        return true;
      }
    }
    return hasHiddenType(entity);
  }

  boolean hasHiddenType(long entity) {
    return has(entity, hidden);
  }

  long[] everywhere() {
    return everywhereQuery == null ? new long[0] : everywhereQuery.page(0, Integer.MAX_VALUE);
  }

  private boolean has(long entity, @Nullable Class<?> type) {
    return type != null && world.isAlive(entity) && world.has(entity, type);
  }
}
