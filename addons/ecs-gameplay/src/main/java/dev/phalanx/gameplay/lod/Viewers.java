package dev.phalanx.gameplay.lod;

import dev.phalanx.annotations.Query;

@Query(all = LodViewer.class)
interface Viewers {
  LodPositionView position();
}
