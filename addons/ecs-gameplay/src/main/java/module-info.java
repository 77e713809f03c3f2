/** Optional building blocks for games on Phalanx. */
module dev.phalanx.gameplay {
  requires transitive dev.phalanx;
  requires com.fasterxml.jackson.core;
  requires org.snakeyaml.engine;
  requires org.yaml.snakeyaml;

  exports dev.phalanx.gameplay.lod;
  exports dev.phalanx.gameplay.config;
  exports dev.phalanx.gameplay.spatial;
  exports dev.phalanx.gameplay.spawn;
}
