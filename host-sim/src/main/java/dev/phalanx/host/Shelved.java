package dev.phalanx.host;

import dev.phalanx.annotations.Fragment;

/**
 * A spawned entity's stay in its pool, which means something only while it is idle.
 *
 * @param secondsLeft until it is destroyed
 * @param order its place in the pool
 */
@Fragment
record Shelved(double secondsLeft, long order) {}
