package dev.phalanx.host.backend;

import dev.phalanx.host.space.Pose;

/**
 * The game's engine, as hosts see it. All calls come on the ticking thread, between stages, in the
 * same order at any thread count. Every {@link #spawn} gets exactly one {@link #despawn}, also on a
 * restore and at close.
 *
 * <p>If one of the three ops throws, it stays queued with those behind it and is tried again at the
 * next step or frame.
 */
public interface HostBackend {
  /** Creates an object. */
  void spawn(BackendObject object, Pose at);

  /**
   * Gives an attached object this step's transform, if that differs from the last. A rollback may
   * move any object.
   */
  void transform(long id, Pose to);

  /** Removes an object. */
  void despawn(BackendObject object);

  /** Gives an interpolated object its transform for this frame, after the frame's ops. */
  default void show(long id, Pose eased) {
    transform(id, eased);
  }

  /**
   * Takes a batch that has changed since it was last pushed. The same instance comes each time, and
   * changes only during a frame.
   */
  default void push(RenderBatch batch) {}
}
