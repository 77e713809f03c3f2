package dev.phalanx;

import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Phase;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.internal.world.WorldBuilder;
import dev.phalanx.internal.world.WorldImpl;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Entities, their data, and the processors that run over them. Get one from a generated schema:
 * {@code GameSchema.builder().build()}.
 *
 * <p>A <em>part</em> is a value, a class for a tag or a default value, a {@link Template} or a
 * {@link ChildOf}.
 *
 * <p>One thread at a time may use a world. A call with a dead entity, an undeclared type or a null
 * throws and changes nothing, as does one from inside a processor or from another thread during a
 * tick.
 */
public sealed interface World extends AutoCloseable permits WorldImpl {
  /** Creates an entity and returns its handle. Of two parts of one type, the later counts. */
  long spawn(Object... parts);

  /** Creates entities in bulk and returns their handles. */
  long[] spawnMany(Template template, int count);

  /**
   * Creates entities in bulk, and initialises each before observers see it. If the initialiser
   * throws, none is left.
   */
  long[] spawnMany(Template template, int count, SpawnInitializer initializer);

  /**
   * Creates entities that may name each other, in fields and as parents. Observers hear of them
   * once all are whole. If one cannot be made, none is left.
   *
   * @param parts is given the handles, which are not alive yet, and returns the parts for each. It
   *     may read the world, but not change its structure
   */
  long[] spawnTogether(int count, Function<long[], List<Object[]>> parts);

  /**
   * Copies an entity with its subtree, and returns the copy, which has the same parent. References
   * within the subtree lead to the copies, and others stay. Collections are copied as a template's
   * are.
   */
  long copy(long entity);

  /**
   * Returns these entities and their subtrees as a snapshot would hold them, and leaves them in the
   * world. References to any other entity become {@link Entities#NONE}.
   */
  EntityBundle export(long... roots);

  /**
   * Spawns a bundle's entities, and returns the new roots in the order of the export.
   *
   * @throws IllegalArgumentException if saved data has no place in this world, naming it; nothing
   *     is then spawned
   */
  long[] spawnAll(EntityBundle bundle);

  /** Does the same, and drops data as {@link #restore(Snapshot, Predicate)} does. */
  long[] spawnAll(EntityBundle bundle, Predicate<String> mayDrop);

  /**
   * Does the same, with a migration as for {@link #restore(Snapshot, Predicate, Consumer)}. The
   * handles that it reads and gives are the bundle's own, and are replaced afterwards.
   */
  long[] spawnAll(EntityBundle bundle, Predicate<String> mayDrop, Consumer<SavedEntity> migration);

  /**
   * Adds a part. If the entity has that type, a value overwrites it and a class changes nothing.
   */
  void add(long entity, Object part);

  /**
   * Adds a part to each entity in turn, and gives each its own copy. Entities in adjacent rows move
   * together. If one is dead, it throws and changes nothing.
   */
  void add(long[] entities, Object part);

  /** Overwrites a fragment or shared fragment, and throws if the entity lacks it. */
  void set(long entity, Object value);

  /**
   * Returns a copy of a fragment, or a shared or chunk fragment itself. Throws if the entity lacks
   * it. To keep a change to the copy, or to its collections, {@link #set} it.
   */
  <T> T get(long entity, Class<T> type);

  /** Removes a type, if the entity has it. */
  void remove(long entity, Class<?> type);

  /** Removes a type from each entity in turn. If one is dead, it throws and changes nothing. */
  void remove(long[] entities, Class<?> type);

  /** Destroys an entity, and its children unless they detach. */
  void destroy(long entity);

  /**
   * Destroys each entity in turn, unless it has gone with an earlier one. If one is dead from the
   * start, it throws and changes nothing.
   */
  void destroy(long[] entities);

  /** Returns whether a living entity has a type. */
  boolean has(long entity, Class<?> type);

  /** Returns whether a handle names a living entity. */
  boolean isAlive(long entity);

  /**
   * Counts the entities that have all of these types. As in any filter, a {@link Disabled} one
   * counts only if that tag is among them. Given no type, it counts every entity.
   */
  int count(Class<?>... all);

  /** Adds a part to every matching entity, whole chunks at a time. */
  void addAll(EntityQuery query, Object part);

  /** Removes a type from every matching entity, whole chunks at a time. */
  void removeAll(EntityQuery query, Class<?> type);

  /** Destroys every matching entity. */
  void destroyAll(EntityQuery query);

  /**
   * Attaches a child that is destroyed with its parent, or detaches it given {@link Entities#NONE}.
   * Refuses a cycle.
   */
  void setParent(long child, long parent);

  /** Attaches a child, and says what becomes of it when the parent is destroyed. */
  void setParent(long child, long parent, OnParentGone onParentGone);

  /** Returns an entity's parent, or {@link Entities#NONE}. */
  long parent(long child);

  /** Returns an entity's children, in the order in which they were attached. */
  long[] children(long parent);

  /**
   * Advances the clock by some seconds, then runs all phases.
   *
   * @throws ProcessorException if user code threw; the world can tick again
   */
  void tick(float delta);

  /** Moves the clock by one step, and sends the delayed signals that are due. */
  void advance(float delta);

  /**
   * Runs a hand-run processor or group, and ends like a phase. The clock stays where it is, but
   * {@link Tick#delta} is this delta meanwhile.
   */
  void run(Class<?> processorOrGroup, float delta);

  /**
   * Switches a processor or group off or on. While it is off, only its observers run. Signals that
   * already wait for it stay, and no more are kept. Snapshots hold the switch, unless it concerns
   * only presentation processors.
   */
  void setEnabled(Class<?> processorOrGroup, boolean on);

  /** Returns a processor's or group's own switch. It runs only if its groups are on too. */
  boolean isEnabled(Class<?> processorOrGroup);

  /** Returns the clock that processors see. */
  Tick clock();

  /**
   * Returns commands for the code around the world. They wait for {@link #flush} or the next end of
   * a phase.
   */
  Commands commands();

  /** Applies the pending commands. */
  void flush();

  /** Returns how many commands have been dropped because they could no longer be carried out. */
  long droppedCommands();

  /** Returns a sender for the code around the world. */
  <S> Signals<S> signals(Class<S> type);

  /**
   * Calls a listener for every signal of a type: on the ticking thread, at the end of the phase,
   * before its flush.
   */
  <S> Subscription subscribe(Class<S> type, SignalListener<? super S> listener);

  /** Returns a subsystem. */
  <T> T subsystem(Class<T> type);

  /** Calls a hook before a phase's processors. It may make direct calls. */
  Subscription onPhaseStart(Phase phase, Runnable hook);

  /** Calls a hook after a phase's flush. It may make direct calls. */
  Subscription onPhaseEnd(Phase phase, Runnable hook);

  /**
   * Returns a hash of the world's state that is the same at any thread count and on any JDK.
   * Presentation values and transient fields are left out.
   */
  long hash();

  /**
   * Captures all that later ticks depend on. Throws during a tick, and while commands are pending.
   */
  Snapshot snapshot();

  /** Overwrites a snapshot with a new one, reusing its buffers. */
  void snapshotInto(Snapshot reused);

  /**
   * Goes back to a snapshot. Pending commands are dropped, and handles from the abandoned run are
   * void.
   *
   * @throws IllegalArgumentException if saved data has no place in this world, naming it; the world
   *     is then as it was
   */
  void restore(Snapshot snapshot);

  /**
   * Restores a snapshot, and drops the saved data without a place whose names are accepted: a
   * qualified type or processor name, followed by a field, enum constant or method where only that
   * is gone.
   */
  void restore(Snapshot snapshot, Predicate<String> mayDrop);

  /**
   * Restores a snapshot of an earlier version of the game, and first shows each of its entities to
   * a migration, which reads old values by name and gives new ones. What it reads needs no other
   * place in this world. If it throws, the world is as it was.
   */
  void restore(Snapshot snapshot, Predicate<String> mayDrop, Consumer<SavedEntity> migration);

  /** Returns a read-only description of this world, for tools. */
  Inspector inspect();

  /** Opens a timeline, for steps that may be rolled back. A world has one at a time. */
  Timeline openTimeline();

  /**
   * Starts keeping the past for a tool to look at, between ticks. Until that is closed, each step
   * costs a snapshot and a comparison of what each processor may write.
   */
  History keepHistory(long maxBytes);

  /** Returns whether a {@link Timeline#rollBack} is restoring or replaying. */
  boolean isRollingBack();

  /** Closes each {@link Lifecycle} and ends the world's own threads. A second call does nothing. */
  @Override
  void close();

  /** Sets a world up. */
  sealed interface Builder permits WorldBuilder {
    /**
     * Sets how many threads work on a tick, the calling one among them. The default is the number
     * of cores.
     */
    Builder threads(int count);

    /**
     * Borrows the other threads from an executor, which the world never shuts down. A tick never
     * waits for it to start a task.
     */
    Builder executor(Executor executor);

    /** Sets the mode. The default is {@link Mode#STANDALONE}. */
    Builder mode(Mode mode);

    /**
     * Leaves out all processors but these and the members of these groups, as for a unit test. The
     * world has only the subsystems that those take, and any that are given.
     */
    Builder only(Class<?>... processorsOrGroups);

    /** Gives a processor's instance, in place of one from its no-argument constructor. */
    Builder processor(Object instance);

    /** Gives a subsystem's instance, in place of one from its no-argument constructor. */
    <T> Builder subsystem(Class<T> type, T instance);

    /** Gives the codec for all object fields that are declared with a class. */
    <T> Builder codec(Class<T> type, Codec<T> codec);

    /**
     * Gives the codec for one object field, such as a generic one. A nested record's is like {@code
     * bag.items}.
     */
    Builder codec(Class<?> owner, String field, Codec<?> codec);

    /**
     * Makes a {@code @Spatial} query's space a torus: x starts over after the width, and y after
     * the height. An axis whose length is infinite does not wrap.
     */
    Builder wrap(Class<?> query, float width, float height);

    /** Does the same for a query with three axes. */
    Builder wrap(Class<?> query, float width, float height, float depth);

    /**
     * Builds a world.
     *
     * @throws IllegalStateException naming all that is missing
     */
    World build();
  }
}
