package dev.phalanx.examples.swarm;

import dev.phalanx.annotations.Subsystem;
import java.awt.image.BufferedImage;

/** Gathers light, and develops it into a picture. */
@Subsystem(presentation = true)
class Film {
  static final int WIDTH = 1600;
  static final int HEIGHT = 1000;

  private static final int CHANNELS = 3;
  private static final float PIXELS_PER_UNIT = 590;
  private static final int GLOW_RADIUS = 5;
  private static final float GLOW_SHARE = 0.55f;

  private final float[] light = new float[WIDTH * HEIGHT * CHANNELS];

  void expose(float x, float y, float red, float green, float blue) {
    int column = Math.round(WIDTH / 2f + x * PIXELS_PER_UNIT);
    int row = Math.round(HEIGHT / 2f + y * PIXELS_PER_UNIT);
    if (column >= 0 && column < WIDTH && row >= 0 && row < HEIGHT) {
      int at = (row * WIDTH + column) * CHANNELS;
      light[at] += red;
      light[at + 1] += green;
      light[at + 2] += blue;
    }
  }

  BufferedImage develop() {
    float[] glow = light;
    for (int pass = 0; pass < 2; pass++) {
      glow = blur(blur(glow, CHANNELS), WIDTH * CHANNELS);
    }
    int[] pixels = new int[WIDTH * HEIGHT];
    for (int i = 0; i < light.length; i++) {
      float exposure = light[i] * (1 - GLOW_SHARE) + glow[i] * GLOW_SHARE;
      int level = (int) (255 * Math.pow(exposure / (1 + exposure), 0.8));
      pixels[i / CHANNELS] = (pixels[i / CHANNELS] << 8) | level;
    }
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, WIDTH, HEIGHT, pixels, 0, WIDTH);
    return image;
  }

  /** Averages each value with its neighbours, which lie a stride apart. */
  private static float[] blur(float[] source, int stride) {
    float[] blurred = new float[source.length];
    for (int step = -GLOW_RADIUS; step <= GLOW_RADIUS; step++) {
      int offset = step * stride;
      int end = source.length - Math.max(0, offset);
      for (int i = Math.max(0, -offset); i < end; i++) {
        blurred[i] += source[i + offset] / (2 * GLOW_RADIUS + 1);
      }
    }
    return blurred;
  }
}
