/**
 * Replication over TCP. It needs {@code io.netty:netty-transport} 4.2, which nothing else in this
 * module does. Start at {@link dev.phalanx.gameplay.replication.tcp.Tcp}.
 */
@NullMarked
package dev.phalanx.gameplay.replication.tcp;

import org.jspecify.annotations.NullMarked;
