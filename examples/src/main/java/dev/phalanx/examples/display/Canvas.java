package dev.phalanx.examples.display;

import static java.util.Objects.requireNonNull;

import dev.phalanx.annotations.Subsystem;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** A picture of a rectangle of the world, drawn in the world's units, above a legend. */
@Subsystem(presentation = true)
public final class Canvas {
  static final int WIDTH = 1200;
  static final int HEIGHT = 840;

  private static final int VIEW_HEIGHT = 800;
  private static final Color FRAME = new Color(0x0d1117);
  private static final Color TEXT = new Color(0xe6edf3);
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 16);

  // Made at the first drawing, so a world that is never drawn needs no graphics.
  private @Nullable BufferedImage image;
  private @Nullable Graphics2D graphics;
  private float scale = 1;
  private int legendX;

  /** Starts a new picture, of the world from the origin to a corner. */
  public void begin(float width, float height, Color ground) {
    if (graphics != null) {
      graphics.dispose();
    }
    image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setFont(FONT);
    scale = Math.min(WIDTH / width, VIEW_HEIGHT / height);
    legendX = 16;
    pen(FRAME).fillRect(0, 0, WIDTH, HEIGHT);
    graphics.setClip(0, 0, WIDTH, VIEW_HEIGHT);
    box(0, 0, width, height, ground);
  }

  public void box(float x, float y, float width, float height, Color colour) {
    pen(colour).fill(new Rectangle2D.Float(x * scale, y * scale, width * scale, height * scale));
  }

  /** Draws a disc, or one pixel if it would be smaller. */
  public void dot(float x, float y, float radius, Color colour) {
    float r = radius * scale;
    if (r < 1) {
      pen(colour).fillRect((int) (x * scale), (int) (y * scale), 1, 1);
    } else {
      pen(colour).fill(new Ellipse2D.Float(x * scale - r, y * scale - r, 2 * r, 2 * r));
    }
  }

  public void line(float x, float y, float toX, float toY, float width, Color colour) {
    Graphics2D pen = pen(colour);
    pen.setStroke(new BasicStroke(width * scale));
    pen.draw(new Line2D.Float(x * scale, y * scale, toX * scale, toY * scale));
  }

  /** Adds an entry to the legend. */
  public void legend(Color colour, String text) {
    Graphics2D pen = pen(colour);
    pen.setClip(null);
    pen.fillOval(legendX, VIEW_HEIGHT + 14, 12, 12);
    pen(TEXT).drawString(text, legendX + 18, VIEW_HEIGHT + 26);
    pen.setClip(0, 0, WIDTH, VIEW_HEIGHT);
    legendX += pen.getFontMetrics().stringWidth(text) + 44;
  }

  /** Returns the latest picture, which the next {@link #begin} leaves alone. */
  public BufferedImage image() {
    return requireNonNull(image, "Nothing has been drawn.");
  }

  float toWorld(int pixels) {
    return pixels / scale;
  }

  private Graphics2D pen(Color colour) {
    Graphics2D pen = requireNonNull(graphics, "Call begin before drawing.");
    pen.setColor(colour);
    return pen;
  }
}
