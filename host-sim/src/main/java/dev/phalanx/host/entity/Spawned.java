package dev.phalanx.host.entity;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;

/**
 * On a projectile, loot, child agent or batched effect. Only the host layer writes it.
 *
 * @param life its host's serial, which tells one use of a pooled entity from the next; 0 while it
 *     is idle
 * @param source the external entity at the root of the host's tree, such as the shooter
 * @param index which one of the host's quantity it is
 * @param follows whether the host moves it
 * @param since the world time of the spawn
 */
@Fragment
public record Spawned(
    @Indexed @EntityId long host,
    long life,
    @EntityId long source,
    int index,
    boolean follows,
    double since) {}
