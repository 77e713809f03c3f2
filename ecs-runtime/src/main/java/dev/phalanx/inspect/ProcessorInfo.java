package dev.phalanx.inspect;

import dev.phalanx.internal.inspect.Descriptions;
import java.util.List;
import java.util.Map;

/** A processor and its place in a graph. */
public sealed interface ProcessorInfo permits Descriptions.OfProcessor {
  /** Returns the annotated class. */
  Class<?> javaType();

  /**
   * Returns its methods in source order, or none if the world's mode or {@code only} leaves it out.
   */
  List<MethodInfo> methods();

  /** Returns the earlier processors of its graph that it waits for, each with the reason. */
  Map<Class<?>, String> waitsFor();

  /** Returns whether it shares one pass over the chunks with the processor before it. */
  boolean isFused();

  /** Returns the {@code presentation} element. */
  boolean isPresentation();

  /** Returns the {@code mainThread} element. */
  boolean isMainThread();

  /** Returns the {@code flushAfter} element. */
  boolean flushesAfter();

  /** Returns the groups around it, from the inside out. */
  List<Class<?>> groups();

  /** Returns the seconds between its runs, by its own {@code every} or a group's, or else 0. */
  float every();

  /** Returns whether it and all its groups are switched on now. */
  boolean isEnabled();
}
