/** Threads: spreading units of work and running task graphs. It knows nothing of entities. */
@NullMarked
package dev.phalanx.internal.exec;

import org.jspecify.annotations.NullMarked;
