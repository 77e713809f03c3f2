package dev.phalanx;

import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.internal.history.WorldHistory;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A world's past, within a budget of memory: its entities as they were before earlier steps, and
 * what changed each field. Recent steps are all kept, and older ones ever more thinly.
 *
 * <p>A step is known by the index that the clock had before it. A restore starts the history
 * afresh, and a rollback takes back only the steps that it replays. Any thread may {@link #close}
 * it; the rest follows the rules of the world's direct calls.
 */
public sealed interface History extends AutoCloseable permits WorldHistory {
  /** Returns the steps that are kept, oldest first. */
  long[] steps();

  /** Returns the memory that it holds, without the world of {@link #worldAt}. */
  long bytes();

  /** Returns why it has stopped by itself and let go of everything, if it has. */
  Optional<String> failure();

  /**
   * Returns whether it keeps a field. It leaves out what a snapshot does, and objects that have no
   * codec.
   */
  boolean keeps(FieldInfo field);

  /**
   * Returns a world with no processors or subsystems, whose entities and clock are those of a kept
   * step. The next call may reuse it. Fields that are not kept have their defaults.
   */
  World worldAt(long step);

  /**
   * Returns a field's value at each kept step at which the entity had its type, oldest first. An
   * enum is given by its name, a collection as plain lists and maps, and a codec's object as bytes.
   */
  Map<Long, @Nullable Object> valuesOf(long entity, FieldInfo field);

  /**
   * Returns what last changed a field, unless nothing has since the oldest step. A write that left
   * the same value is not seen.
   *
   * @param entity one that has the field's type at that step
   * @param step a kept step, or {@link Long#MAX_VALUE} for now
   */
  Optional<Write> lastWrite(long entity, FieldInfo field, long step);

  /** Stops keeping steps. */
  @Override
  void close();

  /**
   * A change of a field.
   *
   * @param step the first step before which it could be seen
   * @param processor null for a command, an observer or the game's own code
   * @param isArrival whether the entity was spawned or given the type, and so got its first value
   */
  record Write(long step, @Nullable Class<?> processor, boolean isArrival) {}
}
