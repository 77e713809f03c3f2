package dev.phalanx.host.internal.state;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.Renamed;

/**
 * A host's delay, life span or idle time, by its status. Whatever else ends a host runs it out.
 *
 * @param seconds what it was last set to
 * @param due the step in which it runs out, or {@link #NOT_STARTED} or {@link #NEVER}
 */
@Fragment
public record HostTimer(
    @Renamed(from = "dev.phalanx.host.HostState.timer") double seconds, @Indexed long due) {
  public static final long NOT_STARTED = 0;
  public static final long NEVER = Long.MAX_VALUE;
}
