package dev.phalanx.battle.view;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One picture in one army's colour, painted once for each heading and age at the present zoom.
 * Stamping those is many times faster than painting shapes for each of 100,000 agents.
 */
final class Sprites {
  private static final int HEADINGS = 32;
  private static final int AGES = 8;

  /**
   * Below this many pixels per metre, things are drawn larger than life so that they still show.
   */
  private static final float LEAST_SCALE = 2.2f;

  /** The pixels that are not clear: their offsets from the centre, and premultiplied colours. */
  @SuppressWarnings("ArrayRecordComponent") // Sprites are never compared.
  private record Sprite(int[] xs, int[] ys, int[] colours) {}

  final Art art;
  private final Color army;
  private final @Nullable Sprite[] sprites = new Sprite[HEADINGS * AGES];
  private float scale;

  Sprites(String picture, int colour) {
    art = Art.named(picture);
    army = new Color(colour);
  }

  /** Draws it, turned about the z axis by a quaternion, some seconds into its animation. */
  void stamp(int[] pixels, Camera camera, float x, float y, float qz, float qw, double seconds) {
    float wanted = Math.max(camera.zoom(), Math.min(LEAST_SCALE, camera.zoom() * 2));
    if (scale != wanted) {
      scale = wanted;
      Arrays.fill(sprites, null);
    }
    int centreX = camera.pixelX(x);
    int centreY = camera.pixelY(y);
    int reach = (int) (art.radius() * scale) + 2;
    if (centreX < -reach
        || centreY < -reach
        || centreX > camera.width() + reach
        || centreY > camera.height() + reach) {
      return;
    }
    int heading =
        art.turns()
            ? (int) Math.round(Math.atan2(qz, qw) / Math.PI * HEADINGS) & (HEADINGS - 1)
            : 0;
    int age =
        art.seconds() == 0
            ? 0
            : (int) Math.max(0, Math.min(AGES - 1, seconds / art.seconds() * AGES));
    Sprite sprite = sprites[heading * AGES + age];
    if (sprite == null) {
      sprite = paint(reach, heading, age);
      sprites[heading * AGES + age] = sprite;
    }
    blend(sprite, pixels, camera, centreX, centreY);
  }

  private static void blend(Sprite sprite, int[] pixels, Camera camera, int centreX, int centreY) {
    for (int i = 0; i < sprite.colours().length; i++) {
      int x = centreX + sprite.xs()[i];
      int y = centreY + sprite.ys()[i];
      if (x >= 0 && y >= 0 && x < camera.width() && y < camera.height()) {
        int over = sprite.colours()[i];
        int under = pixels[y * camera.width() + x];
        int left = 255 - (over >>> 24);
        pixels[y * camera.width() + x] =
            (over & 0xFFFFFF)
                + ((((under & 0xFF00FF) * left) >>> 8) & 0xFF00FF)
                + ((((under & 0xFF00) * left) >>> 8) & 0xFF00);
      }
    }
  }

  private Sprite paint(int reach, int heading, int age) {
    int size = 2 * reach + 1;
    BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.translate(size / 2.0, size / 2.0);
    graphics.scale(scale, scale);
    graphics.rotate(2 * Math.PI * heading / HEADINGS);
    art.painter().accept(new Brush(graphics, army, (age + 0.5f) / AGES));
    graphics.dispose();
    int[] pixels = pixelsOf(image);
    int[] shown = IntStream.range(0, pixels.length).filter(i -> pixels[i] >>> 24 > 3).toArray();
    return new Sprite(
        Arrays.stream(shown).map(i -> i % size - reach).toArray(),
        Arrays.stream(shown).map(i -> i / size - reach).toArray(),
        Arrays.stream(shown).map(i -> pixels[i]).toArray());
  }

  static int[] pixelsOf(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }
}
