package dev.phalanx.examples.boids;

import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.examples.display.Canvas;
import java.awt.Color;

/** Draws the boids. It runs by hand, whenever a picture is wanted. */
@Processor(presentation = true, autoRegister = false)
class Camera {
  private static final Color NIGHT = new Color(0x141c2e);

  @Execute
  void drawSky(Sky sky, @Write Canvas canvas) {
    canvas.begin(sky.width, sky.height, NIGHT);
    for (Species species : BoidsScene.ALL) {
      canvas.legend(new Color(species.rgb()), species.name());
    }
  }

  @ForEach
  void drawBoid(PositionView p, TailView tail, Species species, @Write Canvas canvas) {
    Color colour = new Color(species.rgb());
    canvas.line(p.x(), p.y(), p.x() + tail.x(), p.y() + tail.y(), 0.22f, colour.darker());
    canvas.dot(p.x(), p.y(), 0.42f, colour);
  }
}
