package dev.phalanx.internal.method;

import dev.phalanx.internal.change.Changes;
import dev.phalanx.internal.exec.Workers;
import dev.phalanx.internal.pace.Paces;
import dev.phalanx.internal.signal.SignalRouter;
import dev.phalanx.internal.spatial.Spaces;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.timing.Profiler;
import dev.phalanx.internal.timing.Tracers;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a world that methods are bound to.
 *
 * @param subsystems gives the instance of a subsystem's type
 */
public record Services(
    Storage storage,
    Changes changes,
    SignalRouter router,
    Clock clock,
    Paces paces,
    Workers workers,
    Spaces spaces,
    Profiler profiler,
    Tracers tracers,
    Subsystems subsystems) {

  /**
   * Gives null for a missing subsystem. The world is then refused, once all that is missing is
   * known.
   */
  public interface Subsystems {
    @Nullable Object find(Class<?> type);
  }
}
