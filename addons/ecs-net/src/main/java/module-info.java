/** Replicates the entities of a server's world to its clients. */
module dev.phalanx.net {
  requires transitive dev.phalanx;
  requires io.netty.buffer;
  requires io.netty.common;
  requires io.netty.transport;
  requires java.logging;

  exports dev.phalanx.gameplay.replication;
  exports dev.phalanx.gameplay.replication.tcp;
}
