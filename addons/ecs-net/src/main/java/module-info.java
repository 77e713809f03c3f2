/** Replication from a server to its clients, and rollback sessions between peers. */
module dev.phalanx.net {
  requires transitive dev.phalanx;
  requires io.netty.buffer;
  requires io.netty.common;
  requires io.netty.handler;
  requires io.netty.transport;
  requires java.logging;

  exports dev.phalanx.gameplay.replication;
  exports dev.phalanx.gameplay.replication.tcp;
  exports dev.phalanx.net.session;
}
