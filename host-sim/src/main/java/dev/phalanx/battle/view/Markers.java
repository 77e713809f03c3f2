package dev.phalanx.battle.view;

import dev.phalanx.World;
import dev.phalanx.annotations.Query;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.MarkerView;
import dev.phalanx.battle.data.Order;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;

/** Paints orders: a ring round the units, and a line to where they go. */
final class Markers {
  private static final double FADING_SECONDS = 8;
  private static final int DOT = 7;

  @Query
  interface Given {
    MarkerView marker();

    Army army();
  }

  private Markers() {}

  static void paintAll(BufferedImage image, Camera camera, World world) {
    double now = world.clock().time();
    Markers_GivenQuery.of(world)
        .forEach(
            row -> {
              double left = Math.min(1, 1 - (now - row.marker().since()) / FADING_SECONDS);
              if (left > 0) {
                Color colour = Brush.faded(new Color(row.army().colour()), left);
                paint(image, camera, row.marker().order(), colour);
              }
            });
  }

  static void paint(BufferedImage image, Camera camera, Order order, Color colour) {
    int fromX = camera.pixelX(order.fromX());
    int fromY = camera.pixelY(order.fromY());
    int toX = camera.pixelX(order.toX());
    int toY = camera.pixelY(order.toY());
    int reach = Math.round(Order.REACH * camera.zoom());
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setColor(colour);
    graphics.setStroke(new BasicStroke(3));
    graphics.drawOval(fromX - reach, fromY - reach, 2 * reach, 2 * reach);
    graphics.drawLine(fromX, fromY, toX, toY);
    graphics.fillOval(toX - DOT, toY - DOT, 2 * DOT, 2 * DOT);
    graphics.dispose();
  }
}
