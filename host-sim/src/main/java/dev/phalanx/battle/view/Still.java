package dev.phalanx.battle.view;

import dev.phalanx.battle.Battle;
import dev.phalanx.battle.data.Battlefield;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;

/** A picture of the whole field. Where agents are mere dots, it has a close-up in one corner. */
public final class Still {
  private static final int WIDTH = 1920;
  private static final int HEIGHT = 1080;
  private static final int BORDER = 24;
  private static final float CLOSE_UP_BELOW = 5;
  private static final float CLOSE_UP_ZOOM = 10;

  private Still() {}

  /** Paints the last frame. */
  public static BufferedImage of(Battle battle, Scene scene) {
    Renderer renderer = new Renderer(battle, scene);
    Camera whole =
        Camera.showing(battle.world().subsystem(Battlefield.class).bounds(), WIDTH, HEIGHT);
    BufferedImage image = paint(renderer, whole);
    if (whole.zoom() < CLOSE_UP_BELOW) {
      Camera close =
          new Camera(
              whole.fieldX(WIDTH * 2 / 5),
              whole.fieldY(HEIGHT / 3),
              CLOSE_UP_ZOOM,
              WIDTH / 2,
              HEIGHT / 2);
      inset(image, whole, paint(renderer, close), close);
    }
    return image;
  }

  private static BufferedImage paint(Renderer renderer, Camera camera) {
    BufferedImage image =
        new BufferedImage(camera.width(), camera.height(), BufferedImage.TYPE_INT_RGB);
    renderer.paint(image, camera);
    return image;
  }

  private static void inset(BufferedImage image, Camera whole, BufferedImage detail, Camera close) {
    int left = WIDTH - close.width() - BORDER;
    int top = HEIGHT - close.height() - BORDER;
    int fromX = whole.pixelX(close.fieldX(0));
    int fromY = whole.pixelY(close.fieldY(0));
    int toX = whole.pixelX(close.fieldX(close.width()));
    int toY = whole.pixelY(close.fieldY(close.height()));
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.drawImage(detail, left, top, null);
    graphics.setColor(Color.WHITE);
    graphics.setStroke(new BasicStroke(3));
    graphics.drawRect(left, top, close.width(), close.height());
    graphics.drawRect(fromX, fromY, toX - fromX, toY - fromY);
    graphics.drawLine(toX, toY, left, top);
    graphics.dispose();
  }
}
