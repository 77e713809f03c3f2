/** Replication: a server's flock, seen by shepherds in processes of their own. */
@NullMarked
package dev.phalanx.examples.pasture;

import org.jspecify.annotations.NullMarked;
