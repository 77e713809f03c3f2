package dev.phalanx.inspect;

import dev.phalanx.internal.inspect.Descriptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A processor's method and its declared access. */
public sealed interface MethodInfo permits Descriptions.OfMethod {
  /** Returns the method's name. */
  String name();

  /** Returns its annotation, such as {@code ForEach.class}. */
  Class<?> annotation();

  /**
   * Returns the signal that it receives or the type that it observes, if any. An {@code @OnEnter}
   * or {@code @OnExit} has none: it observes its {@link #query}.
   */
  @Nullable Class<?> subject();

  /** Returns whether its rows may go to several threads. */
  boolean isParallel();

  /**
   * Returns whether it has {@code changed} or a {@code chunkFilter}, and so may pass by entities
   * that match: singly or in whole chunks.
   */
  boolean skipsChunks();

  /** Returns the entities that it runs for, or null if it does not run for entities. */
  @Nullable QueryInfo query();

  /** Returns the named queries among its parameters. */
  List<QueryInfo> namedQueries();

  /** Returns the indexes in which it looks for neighbours. */
  List<SpaceInfo> spaces();

  /** Returns the types and subsystems that it reads and does not write. */
  List<Class<?>> reads();

  /** Returns the types and subsystems that it writes, and {@code Reservations} if it takes them. */
  List<Class<?>> writes();

  /** Returns the signals that it can send. */
  List<Class<?>> sends();
}
