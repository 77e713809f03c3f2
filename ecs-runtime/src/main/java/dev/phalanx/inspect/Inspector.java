package dev.phalanx.inspect;

import dev.phalanx.Subscription;
import dev.phalanx.internal.inspect.WorldInspector;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A read-only description of a world, for tools such as config loaders and debuggers.
 *
 * <p>Any thread may ask about types and {@link #graphs}, and may call {@link #watch} and {@link
 * #setTiming}. The rest reads the world, and so follows the rules of its direct calls.
 */
public sealed interface Inspector permits WorldInspector {
  /** Returns the schema's qualified name. */
  String schemaName();

  /** Returns the fragments, tags, shared fragments, chunk fragments and signals, in name order. */
  List<TypeInfo> types();

  /** Returns a declared type, or throws. */
  TypeInfo type(Class<?> javaType);

  /** Returns the phases that have processors, in order, and then what is run by hand. */
  List<GraphInfo> graphs();

  /** Returns the archetypes that have entities, in iteration order, as they are now. */
  List<ArchetypeInfo> archetypes();

  /** Returns a query with these filters, or throws if a type is not one that entities have. */
  QueryInfo query(List<Class<?>> all, List<Class<?>> any, List<Class<?>> none);

  /**
   * Returns the fields of an entity's fragment, shared fragment or chunk fragment, as {@link
   * TypeInfo#valuesOf} does, and none for a tag. Unlike {@code world.get}, it marks nothing as
   * changed. Throws if the entity is dead or lacks the type.
   */
  Map<String, @Nullable Object> valuesOf(long entity, Class<?> type);

  /** Tells a listener of each gap between steps, and of the world's end. */
  Subscription watch(StepListener listener);

  /**
   * Turns timing on or off from the next step. It starts off, and then costs nothing. Turning it on
   * forgets earlier timings.
   */
  void setTiming(boolean on);

  /** Returns what {@link #setTiming} was last given. Any thread may ask. */
  boolean isTiming();

  /** Returns the timings of the latest steps, as they are now. */
  Timings timings();

  /** Returns the archetypes and the timings as plain text for a log. Its layout may change. */
  String report();
}
