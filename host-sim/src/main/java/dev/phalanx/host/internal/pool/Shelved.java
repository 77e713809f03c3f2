package dev.phalanx.host.internal.pool;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Renamed;

/**
 * A spawned entity's stay in its pool, which means something only while it is idle.
 *
 * @param secondsLeft until it is destroyed
 * @param order its place in the pool
 */
@Fragment
@Renamed(from = "dev.phalanx.host.Shelved")
public record Shelved(double secondsLeft, long order) {}
