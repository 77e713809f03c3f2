package dev.phalanx.inspect;

import dev.phalanx.internal.inspect.WorldInspector;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A read-only description of a world, for tools such as config loaders and debuggers.
 *
 * <p>Any thread may ask about types and {@link #graphs}, and may call {@link #watch}, {@link
 * #unwatch} and {@link #setTiming}. The rest reads the world, and so follows the rules of its
 * direct calls.
 */
public sealed interface Inspector permits WorldInspector {
  /** Returns the schema's qualified name. */
  String schemaName();

  /** Returns the fragments, tags, shared fragments, chunk fragments and signals, in name order. */
  List<TypeInfo> types();

  /** Returns a declared type, or throws. */
  TypeInfo type(Class<?> javaType);

  /**
   * Returns the qualified name that a declared class has in the source, which obfuscation does not
   * change. That of any other class is its present one.
   */
  String nameOf(Class<?> javaType);

  /** Returns the phases that have processors, in order, and then what is run by hand. */
  List<GraphInfo> graphs();

  /** Returns the archetypes that have entities, in iteration order, as they are now. */
  List<ArchetypeInfo> archetypes();

  /** Returns the entities of the archetype with this key, or none if there is no such one now. */
  long[] entitiesOf(long archetypeKey);

  /** Returns a query with these filters, or throws if a type is not one that entities have. */
  QueryInfo query(List<Class<?>> all, List<Class<?>> any, List<Class<?>> none);

  /**
   * Returns the fields of an entity's fragment, shared fragment or chunk fragment, as {@link
   * TypeInfo#valuesOf} does, and none for a tag. Unlike {@code world.get}, it marks nothing as
   * changed. Throws if the entity is dead or lacks the type.
   */
  Map<String, @Nullable Object> valuesOf(long entity, Class<?> type);

  /**
   * Returns one field of many entities, as {@link #valuesOf} would give it.
   *
   * @param field from this inspector
   */
  @Nullable Object[] readValues(FieldInfo field, long[] entities);

  /**
   * Copies the fields of an entity's fragment, in the order of {@link TypeInfo#fields}, with no
   * allocation. A primitive or an enum goes to its index in {@code bits}: a whole number as itself,
   * a boolean as 0 or 1, a float or double as its raw bits (a float's with their sign extended),
   * and an enum as its ordinal plus one, or 0 for null. Any other field goes to its index in {@code
   * objects}.
   *
   * @param type a fragment or tag, from this inspector
   * @return whether the entity is alive and has the type. If not, nothing is written
   */
  boolean readFields(long entity, TypeInfo type, long[] bits, @Nullable Object[] objects);

  /**
   * Copies one numeric field of the first {@code count} entities, with no allocation. An entity
   * that is dead or lacks the fragment gives NaN.
   *
   * @param field of a fragment, from this inspector
   */
  void readNumbers(FieldInfo field, long[] entities, int count, double[] numbers);

  /**
   * Finds every entity, disabled or not, whose numeric fields each lie from their {@code min} to
   * their {@code max}. It marks nothing as changed. It goes through all the fragment's rows, but
   * for chunks outside the box whose archetype has not changed lately.
   *
   * @param fields of one fragment, from this inspector
   */
  void scanNumbers(List<FieldInfo> fields, double[] min, double[] max, NumberReceiver receiver);

  /**
   * Copies the handles in consecutive slots, with {@code Entities.NONE} for an empty one. An entity
   * keeps its slot for life, so a sweep that is spread over several steps meets it exactly once,
   * however its row moves.
   *
   * @return the number of slots copied, which is less than {@code count} at the last slot
   */
  int readSlots(int firstSlot, int count, long[] entities);

  /**
   * Returns how often the world has been restored, counting a restore whose {@code load} methods
   * are running. Handles that were kept from before a restore are void.
   */
  long restores();

  /** Tells a listener of each gap between steps, and of the world's end. */
  void watch(StepListener listener);

  /** Stops telling a listener. Does nothing if it is not watching. */
  void unwatch(StepListener listener);

  /**
   * Turns timing on or off from the next step. It starts off, and then costs nothing. Turning it on
   * forgets earlier timings.
   */
  void setTiming(boolean on);

  /** Returns what {@link #setTiming} was last given. Any thread may ask. */
  boolean isTiming();

  /** Returns the timings of the latest steps, as they are now. */
  Timings timings();

  /**
   * Returns the archetypes, the sparse types and the timings as plain text for a log. Its layout
   * may change.
   */
  String report();
}
