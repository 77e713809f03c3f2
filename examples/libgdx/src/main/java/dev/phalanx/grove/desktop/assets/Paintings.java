package dev.phalanx.grove.desktop.assets;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.math.Vector2;
import dev.phalanx.grove.data.Field;
import dev.phalanx.grove.data.Picture;
import java.util.Random;

/** Paints each picture. Colours are RGBA. */
final class Paintings {
  private Paintings() {}

  static Pixmap of(Picture picture) {
    return switch (picture) {
      case WIZARD -> PixelArt.paint(PixelArt.WIZARD);
      case SLIME -> PixelArt.paint(PixelArt.SLIME);
      case COIN -> PixelArt.paint(PixelArt.COIN);
      case HEART -> PixelArt.paint(PixelArt.HEART);
      case POTION -> PixelArt.paint(PixelArt.POTION);
      case SCROLL -> PixelArt.paint(PixelArt.SCROLL);
      case PANEL -> PixelArt.paint("w");
      case TREE -> tree();
      case BOLT -> oval(5, 5, 0xfff2b0ff, 0xffb03aff);
      case SPARK -> oval(2, 2, 0xffd070ff, 0xffd070ff);
      case SHADOW -> oval(24, 8, 0x08141060, 0x08141040);
      case PUDDLE -> oval(20, 9, 0x38b8b060, 0x38b8b090);
      case RUNE -> oval(28, 14, 0xb090ff18, 0xc8b0ffb0);
      case GLOW -> glow();
    };
  }

  static Pixmap grass() {
    Pixmap pixmap = blank(Field.WIDTH, Field.HEIGHT);
    pixmap.setColor(0x2f5a38ff);
    pixmap.fill();
    Random random = new Random(1);
    for (int i = 0; i < 1000; i++) {
      int x = random.nextInt(Field.WIDTH);
      int y = random.nextInt(Field.HEIGHT);
      if (i < 90) {
        pixmap.setColor(i % 2 == 0 ? 0x2c5535ff : 0x335f3aff);
        pixmap.fillCircle(x, y, random.nextInt(8, 26));
      } else if (i < 930) {
        pixmap.setColor(i % 2 == 0 ? 0x3f7444ff : 0x274b30ff);
        pixmap.drawLine(x, y, x - 1, y - 2);
        pixmap.drawLine(x + 1, y, x + 2, y - 2);
      } else {
        pixmap.setColor(i % 2 == 0 ? 0xc9d6b0ff : 0xc98aa8ff);
        pixmap.drawCircle(x, y, 1);
      }
    }
    return pixmap;
  }

  private static Pixmap tree() {
    Pixmap pixmap = blank(41, 52);
    pixmap.setColor(0x3b281cff);
    pixmap.fillRectangle(16, 30, 9, 22);
    pixmap.setColor(0x6b4a2fff);
    pixmap.fillRectangle(17, 30, 5, 21);
    int[] shades = {0x12301fff, 0x2a7040ff, 0x3f914cff, 0x68b35cff};
    int[][] boughs = {{20, 12}, {11, 22}, {29, 22}, {20, 28}};
    for (int[] bough : boughs) {
      for (int shade = 0; shade < shades.length; shade++) {
        pixmap.setColor(shades[shade]);
        pixmap.fillCircle(
            bough[0] - shade / 2 * shade, bough[1] - shade / 2 * shade, 11 - shade * shade);
      }
    }
    return pixmap;
  }

  private static Pixmap oval(int width, int height, int fill, int rim) {
    Pixmap pixmap = blank(width, height);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        float out = Vector2.len((2f * x + 1) / width - 1, (2f * y + 1) / height - 1);
        if (out <= 1) {
          pixmap.drawPixel(x, y, out < 0.85f ? fill : rim);
        }
      }
    }
    return pixmap;
  }

  private static Pixmap glow() {
    Pixmap pixmap = blank(29, 29);
    for (int radius = 14; radius > 0; radius--) {
      float near = 1 - radius / 15f;
      pixmap.setColor(1, 0.55f, 0.15f, near * near);
      pixmap.fillCircle(14, 14, radius);
    }
    return pixmap;
  }

  private static Pixmap blank(int width, int height) {
    Pixmap pixmap = new Pixmap(width, height, Pixmap.Format.RGBA8888);
    pixmap.setBlending(Pixmap.Blending.None);
    return pixmap;
  }
}
