/**
 * Copies the entities near each client's viewer from a server's world to that client's. Start at
 * {@link dev.phalanx.gameplay.replication.ReplicationServer} and {@link
 * dev.phalanx.gameplay.replication.ReplicationClient}.
 */
@NullMarked
package dev.phalanx.gameplay.replication;

import org.jspecify.annotations.NullMarked;
