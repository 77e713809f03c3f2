package dev.phalanx.examples.sparse;

import dev.phalanx.Chunk;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Processor;
import java.util.StringJoiner;

@Processor
class Roster {
  /** A chunk holds rows with and without a sparse tag, so a chunk method tests each row. */
  @ForEachChunk
  void print(Chunk chunk, PositionColumns positions) {
    StringJoiner line = new StringJoiner(" ", "chunk: ", "");
    for (int row = 0; row < chunk.size(); row++) {
      line.add(positions.x(row) + (chunk.has(row, Selected.class) ? "*" : ""));
    }
    System.out.println(line);
  }
}
