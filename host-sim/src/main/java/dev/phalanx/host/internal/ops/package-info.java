/** The queues that carry spawns, moves and despawns to the backend. */
@NullMarked
package dev.phalanx.host.internal.ops;

import org.jspecify.annotations.NullMarked;
