/** Optional building blocks for games on Phalanx. */
module dev.phalanx.gameplay {
  requires transitive dev.phalanx;
  requires com.fasterxml.jackson.core;
  requires java.logging;
  requires org.yaml.snakeyaml;
  requires static io.netty.buffer;
  requires static io.netty.common;
  requires static io.netty.transport;

  exports dev.phalanx.gameplay.lod;
  exports dev.phalanx.gameplay.config;
  exports dev.phalanx.gameplay.replication;
  exports dev.phalanx.gameplay.replication.tcp;
  exports dev.phalanx.gameplay.spatial;
  exports dev.phalanx.gameplay.spawn;
}
