/** Frames and values on the wire, for replication and for sessions. It is not API. */
@NullMarked
package dev.phalanx.net.wire;

import org.jspecify.annotations.NullMarked;
