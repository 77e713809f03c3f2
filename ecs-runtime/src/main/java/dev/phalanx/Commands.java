package dev.phalanx;

import dev.phalanx.internal.change.CommandRecorder;
import java.util.function.Consumer;

/**
 * Changes that are applied at the end of the phase, in the order schedule position, method, chunk,
 * row, call.
 *
 * <p>A null or an undeclared type throws at the call. A command that cannot be carried out when its
 * turn comes, because its entity is dead for instance, is dropped and counted in {@link
 * World#droppedCommands}.
 */
public sealed interface Commands permits CommandRecorder {
  /** Spawns an entity from one part, with no array for the arguments. */
  void spawn(Object part);

  /** Spawns an entity; see {@link World#spawn}. */
  void spawn(Object... parts);

  /**
   * Spawns an entity, and initialises it before observers see it. The initialiser runs after the
   * method has returned, so let it capture values, and no view.
   */
  void spawn(Template template, EntityInitializer initializer);

  /** Does the same for a handle from {@link Reservations}. */
  void build(long reserved, Template template, EntityInitializer initializer);

  /** Spawns the entity that a handle from {@link Reservations} stands for, from one part. */
  void build(long reserved, Object part);

  /** Spawns the entity that a handle from {@link Reservations} stands for. */
  void build(long reserved, Object... parts);

  /** Adds a part; see {@link World#add}. */
  void add(long entity, Object part);

  /** Overwrites a value, if the entity has its type by then. */
  void set(long entity, Object value);

  /**
   * Like {@link #set}, with the default that a spawn gives for a class. It moves no row unless the
   * type is shared, and does nothing for a tag or a chunk fragment.
   */
  void reset(long entity, Class<?> type);

  /** Removes a type, if the entity has it by then. */
  void remove(long entity, Class<?> type);

  /** Destroys an entity and its subtree. */
  void destroy(long entity);

  /**
   * Attaches a child that is destroyed with its parent, or detaches it given {@link Entities#NONE}.
   */
  void setParent(long child, long parent);

  /** Attaches a child. A link that would close a cycle is dropped. */
  void setParent(long child, long parent, OnParentGone onParentGone);

  /** Adds a part to every entity that matches by then. Each gets its own collections. */
  void addAll(EntityQuery query, Object part);

  /** Removes a type from every entity that matches by then. */
  void removeAll(EntityQuery query, Class<?> type);

  /** Destroys every entity that matches by then. */
  void destroyAll(EntityQuery query);

  /** Switches a processor or group off or on; see {@link World#setEnabled}. */
  void setEnabled(Class<?> processorOrGroup, boolean on);

  /** Runs code with direct access to the world, at this place among the commands. */
  void defer(Consumer<World> action);
}
