package dev.phalanx.tests.sparse;

import dev.phalanx.Chunk;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;

@Schema
interface Game {}

@Fragment
record Visits(int byRow, int byChunk) {}

@Tag(sparse = true)
record Hot() {}

@Tag(sparse = true)
record Wet() {}

@Tag
record Heavy() {}

@Query
interface All {
  VisitsView visits();
}

@Query(all = Hot.class, none = Wet.class)
interface Burning {
  VisitsView visits();
}

@Query(any = {Wet.class, Heavy.class})
interface Sinking {
  VisitsView visits();
}

@Processor
class Visiting {
  @ForEach(all = Hot.class, none = Wet.class, parallel = true)
  void byRow(VisitsRef visits) {
    visits.setByRow(visits.byRow() + 1);
  }

  @ForEachChunk
  void byChunk(Chunk chunk, VisitsColumns.Writable visits) {
    for (int row = 0; row < chunk.size(); row++) {
      visits.setByChunk(row, chunk.has(row, Hot.class) ? 1 : 0);
    }
  }
}
