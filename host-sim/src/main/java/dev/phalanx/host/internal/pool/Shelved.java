package dev.phalanx.host.internal.pool;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.Renamed;

/**
 * A spawned entity's stay in its pool, which means something only while it is idle.
 *
 * @param secondsLeft its idle time, or 0 once that is over
 * @param order its place in the pool
 * @param due the step in which it is destroyed
 */
@Fragment
@Renamed(from = "dev.phalanx.host.Shelved")
public record Shelved(double secondsLeft, long order, @Indexed long due) {}
