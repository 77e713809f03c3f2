package dev.phalanx.processor.writing.schema;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.processor.ordering.Sketch;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class GraphWriterTest {
  @Test
  void drawsEverySequenceAndEdge() throws IOException {
    Sketch game = Samples.game();
    assertThat(GraphWriter.mermaid(game.model(), game.schedule()))
        .isEqualTo(Samples.golden("GameSchema.mmd"));
    assertThat(GraphWriter.dot(game.model(), game.schedule()))
        .isEqualTo(Samples.golden("GameSchema.dot"));
  }

  @Test
  void namesStayText() {
    Sketch game = new Sketch();
    game.processor("end");
    game.processor("_移动$$\"<b>&\\");
    assertThat(GraphWriter.mermaid(game.model(), game.schedule()))
        .contains(
            """
                p1["1: #95;移动#36;#36;#34;#60;b#62;#38;#92;"]
                p2["2: end"]
              end
            """);
    assertThat(GraphWriter.dot(game.model(), game.schedule()))
        .contains("p1 [label=\"1: _移动$$\\\"<b>&amp;\\\\\"];");
  }
}
