/** Replication over TCP, on Netty. Start at {@link dev.phalanx.gameplay.replication.tcp.Tcp}. */
@NullMarked
package dev.phalanx.gameplay.replication.tcp;

import org.jspecify.annotations.NullMarked;
