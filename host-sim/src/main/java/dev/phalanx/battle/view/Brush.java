package dev.phalanx.battle.view;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** Paints in metres, for a thing that stands at the origin and faces along x. */
record Brush(Graphics2D graphics, Color army, float age) {
  void oval(Color colour, double x, double y, double radiusX, double radiusY) {
    graphics.setColor(colour);
    graphics.fill(new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY));
  }

  void disc(Color colour, double x, double y, double radius) {
    oval(colour, x, y, radius, radius);
  }

  void box(Color colour, double x, double y, double width, double height) {
    graphics.setColor(colour);
    graphics.fill(new RoundRectangle2D.Double(x, y, width, height, 0.25, 0.25));
  }

  void line(Color colour, double width, double fromX, double fromY, double toX, double toY) {
    graphics.setColor(colour);
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(new Line2D.Double(fromX, fromY, toX, toY));
  }

  /** Fills the polygon through some pairs of x and y. */
  void polygon(Color colour, double... corners) {
    Path2D path = new Path2D.Double();
    path.moveTo(corners[0], corners[1]);
    for (int i = 2; i < corners.length; i += 2) {
      path.lineTo(corners[i], corners[i + 1]);
    }
    graphics.setColor(colour);
    graphics.fill(path);
  }

  /** Paints a disc that fades to nothing at its rim. */
  void glow(Color colour, double opacity, double x, double y, double radius) {
    Color[] colours = {faded(colour, opacity), faded(colour, opacity * 0.6), faded(colour, 0)};
    graphics.setPaint(
        new RadialGradientPaint(
            (float) x, (float) y, (float) radius, new float[] {0, 0.45f, 1}, colours));
    graphics.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
  }

  static Color faded(Color colour, double opacity) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
  }
}
