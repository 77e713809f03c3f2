package dev.phalanx;

import dev.phalanx.internal.world.WorldTimeline;
import org.jspecify.annotations.Nullable;

/**
 * Lets a world take steps that may have to be taken again, without the player seeing or hearing
 * anything twice. A session of {@code ecs-net} keeps one; use it yourself for rollback over another
 * network. A <em>step</em> is whatever the game does to the world for one set of inputs.
 *
 * <p>While it is open, the world's signal listeners hear only of confirmed steps, and may not
 * change the simulation.
 */
public sealed interface Timeline extends AutoCloseable permits WorldTimeline {
  /** Says which step the world takes next, before each step, also in a replay. */
  void beginStep(long step);

  /**
   * Takes a snapshot that also keeps, in memory, the presentation fragments and the transient
   * fields of fragments.
   *
   * @param reused one whose buffers to use, or null
   */
  Snapshot save(@Nullable Snapshot reused);

  /**
   * Goes back to the state before a step, and has {@code replay} take the steps since again, with
   * no presentation processor running. Entities that are there both before and after keep their
   * presentation values, and presentation's observers hear only of the difference.
   *
   * <p>Before the first step, a state of another world is a match to join: an entity that the world
   * has already counts as the same only if it is alike.
   */
  void rollBack(long step, Snapshot state, Runnable replay);

  /** Makes the steps before this one final, and has the listeners hear of their signals. */
  void confirm(long step);

  /**
   * Adds a listener that hears of a signal as soon as any step sends it, as for a sound. It does
   * not hear an equal one again in a replay, but may hear one that a replay takes back.
   */
  <S> Subscription subscribeEarly(Class<S> type, SignalListener<? super S> listener);

  /** Drops the signals of unconfirmed steps. Listeners hear at once again. */
  @Override
  void close();
}
