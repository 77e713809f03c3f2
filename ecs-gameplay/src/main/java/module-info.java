/** Optional building blocks for games on Phalanx. */
module dev.phalanx.gameplay {
  requires transitive dev.phalanx;

  exports dev.phalanx.gameplay.lod;
  exports dev.phalanx.gameplay.spatial;
  exports dev.phalanx.gameplay.spawn;
}
