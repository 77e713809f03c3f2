package dev.phalanx.examples.plaza;

import dev.phalanx.Tick;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.examples.display.Canvas;
import java.awt.Color;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** Draws the city and its people. It runs by hand, whenever a picture is wanted. */
@Processor(presentation = true, autoRegister = false)
class Camera {
  private static final Color ASPHALT = new Color(0x161b22);
  private static final Color PAVING = new Color(0x2d3642);
  private static final Color GREEN = new Color(0x1f7a45);
  private static final Color RED = new Color(0x7a2a2a);
  private static final Color EARSHOT = new Color(0x30408cff, true);
  private static final Color POLICE = new Color(0x408cff);

  private static final Color AWNING = new Color(0xc8763a);

  private enum Look {
    WALKING(0xc9d4e0, 0.38f),
    WAITING(0xffd23f, 0.38f),
    CROSSING(0x6dffb0, 0.38f),
    LOOKING(0x4dd9ff, 0.45f),
    FLEEING(0xff6b35, 0.45f),
    STUNNED(0xf05cff, 0.8f);

    private final int rgb;
    private final float radius;

    Look(int rgb, float radius) {
      this.rgb = rgb;
      this.radius = radius;
    }
  }

  private final Map<Look, Integer> counts = new EnumMap<>(Look.class);

  @Execute
  void drawStreets(City city, Tick tick, @Write Canvas canvas) {
    counts.clear();
    canvas.begin(city.width(), city.height(), ASPHALT);
    Color eastWest = City.isGreen(true, tick.time()) ? GREEN : RED;
    Color northSouth = City.isGreen(false, tick.time()) ? GREEN : RED;
    for (int column = 0; column < city.columns; column++) {
      for (int row = 0; row < city.rows; row++) {
        float x = column * City.BLOCK + City.ROAD / 2;
        float y = row * City.BLOCK + City.ROAD / 2;
        canvas.box(x, y, City.SQUARE, City.SQUARE, PAVING);
        for (int stripe = 0; stripe < City.CROSSING; stripe += 2) {
          float along = (City.SQUARE - City.CROSSING) / 2 + stripe + 0.4f;
          if (column > 0) {
            canvas.box(x - City.ROAD, y + along, City.ROAD, 1.2f, eastWest);
          }
          if (row > 0) {
            canvas.box(x + along, y - City.ROAD, 1.2f, City.ROAD, northSouth);
          }
        }
      }
    }
    Siren car = city.patrol(tick.time());
    canvas.dot(car.x(), car.y(), Siren.EARSHOT, EARSHOT);
    canvas.box(car.x() - 2.4f, car.y() - 1.1f, 4.8f, 2.2f, POLICE);
    canvas.box(car.x() - 1.2f, car.y() - 0.8f, 2, 1.6f, Color.WHITE);
  }

  @ForEach(all = Stall.class)
  void drawStall(PositionView p, @Write Canvas canvas) {
    canvas.box(p.x() - 1.5f, p.y() - 1, 3, 2, AWNING);
  }

  @ForEach
  void drawPedestrian(PositionView p, RouteView route, MoodView mood, @Write Canvas canvas) {
    Look look =
        switch (mood.feeling()) {
          case STUNNED -> Look.STUNNED;
          case LOOKING -> Look.LOOKING;
          case FLEEING -> Look.FLEEING;
          case CALM ->
              switch (route.leg()) {
                case STROLLING, APPROACHING -> Look.WALKING;
                case WAITING -> Look.WAITING;
                case CROSSING -> Look.CROSSING;
              };
        };
    counts.merge(look, 1, Integer::sum);
    canvas.dot(p.x(), p.y(), look.radius, new Color(look.rgb));
  }

  @Execute
  void drawLegend(@Write Canvas canvas) {
    for (Look look : Look.values()) {
      String name = look.name().toLowerCase(Locale.ROOT);
      canvas.legend(
          new Color(look.rgb),
          String.format(Locale.ROOT, "%,d %s", counts.getOrDefault(look, 0), name));
    }
    canvas.legend(AWNING, "stall");
    canvas.legend(POLICE, "police car and its siren");
  }
}
