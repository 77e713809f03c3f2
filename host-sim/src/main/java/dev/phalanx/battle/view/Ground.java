package dev.phalanx.battle.view;

import dev.phalanx.battle.data.Dice;
import org.jspecify.annotations.Nullable;

/** Dark grass and bare earth, from tiling noise. It is painted again only when the camera moves. */
final class Ground {
  private static final int TILE = 64;

  private final float[] noise = new float[TILE * TILE];
  private int[] pixels = new int[0];
  private @Nullable Camera paintedFor;

  Ground() {
    Dice dice = new Dice(0);
    for (int i = 0; i < noise.length; i++) {
      noise[i] = dice.roll(i, 0);
    }
  }

  void copyTo(int[] target, Camera camera) {
    if (!camera.equals(paintedFor)) {
      paint(camera);
    }
    System.arraycopy(pixels, 0, target, 0, pixels.length);
  }

  // In blocks of two by two pixels, which keeps panning smooth.
  private void paint(Camera camera) {
    int width = camera.width();
    if (pixels.length != width * camera.height()) {
      pixels = new int[width * camera.height()];
    }
    for (int y = 0; y < camera.height(); y++) {
      if (y % 2 == 1) {
        System.arraycopy(pixels, (y - 1) * width, pixels, y * width, width);
        continue;
      }
      for (int x = 0; x < width; x++) {
        pixels[y * width + x] =
            x % 2 == 1 ? pixels[y * width + x - 1] : colourAt(camera.fieldX(x), camera.fieldY(y));
      }
    }
    paintedFor = camera;
  }

  private int colourAt(float x, float y) {
    float earth =
        0.65f * noiseAt((x + y / 2) / 60, (y - x / 2) / 60)
            + 0.35f * noiseAt((x - y) / 13, (x + y) / 13);
    float light = 0.92f + 0.16f * noiseAt(x * 1.3f + y / 2, y * 1.3f - x / 2);
    return (int) ((22 + 42 * earth) * light) << 16
        | (int) ((42 + 18 * earth) * light) << 8
        | (int) ((27 + 10 * earth) * light);
  }

  private float noiseAt(float x, float y) {
    int left = (int) Math.floor(x);
    int top = (int) Math.floor(y);
    float above = mix(corner(left, top), corner(left + 1, top), x - left);
    float below = mix(corner(left, top + 1), corner(left + 1, top + 1), x - left);
    return mix(above, below, y - top);
  }

  private float corner(int x, int y) {
    return noise[(y & (TILE - 1)) * TILE + (x & (TILE - 1))];
  }

  private static float mix(float from, float to, float share) {
    return from + (to - from) * share * share * (3 - 2 * share);
  }
}
