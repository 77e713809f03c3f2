package dev.phalanx.inspect;

import dev.phalanx.internal.inspect.Descriptions;
import java.util.List;

/** A {@code @Spatial} query's index. */
public sealed interface SpaceInfo permits Descriptions.OfSpace {
  /** Returns the annotated interface. */
  Class<?> javaType();

  /** Returns the entities in it. */
  QueryInfo query();

  /** Returns the fragment that holds their places. */
  Class<?> position();

  /** Returns the names of two or three of that fragment's fields. */
  List<String> axes();

  /** Returns the {@code cell} element. */
  float cell();
}
