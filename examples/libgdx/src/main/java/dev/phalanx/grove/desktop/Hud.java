package dev.phalanx.grove.desktop;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import dev.phalanx.grove.data.Field;
import dev.phalanx.grove.data.Picture;
import dev.phalanx.grove.desktop.assets.Art;
import dev.phalanx.grove.view.Scene;

/** Draws the hearts, the score and the help. */
final class Hud implements Disposable {
  private static final int EDGE = 6;

  private final BitmapFont font = new BitmapFont();
  private final TextureRegion heart;

  Hud(Art art) {
    heart = art.region(Picture.HEART);
    font.setUseIntegerPositions(false);
    font.getData().setScale(0.5f);
  }

  void draw(Batch batch, Scene scene) {
    for (int i = 0; i < scene.hearts; i++) {
      batch.draw(heart, EDGE + 11f * i, Field.HEIGHT - 14f);
    }
    write(
        batch,
        "Wave " + scene.wave + "     Coins " + scene.coins,
        Field.HEIGHT - EDGE,
        Align.right);
    write(batch, "WASD: walk     Mouse: shoot     R: restart     Esc: quit", 12, Align.center);
    if (scene.hearts == 0) {
      write(batch, "The slimes have won. Press R to try again.", Field.HEIGHT - EDGE, Align.center);
    }
  }

  private void write(Batch batch, String text, float y, int align) {
    font.draw(batch, text, EDGE, y, Field.WIDTH - 2f * EDGE, align, false);
  }

  @Override
  public void dispose() {
    font.dispose();
  }
}
