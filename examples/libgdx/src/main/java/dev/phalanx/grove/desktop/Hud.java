package dev.phalanx.grove.desktop;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import dev.phalanx.grove.Match;
import dev.phalanx.grove.data.Field;
import dev.phalanx.grove.data.Item;
import dev.phalanx.grove.data.Picture;
import dev.phalanx.grove.data.Wizard;
import dev.phalanx.grove.data.WizardView;
import dev.phalanx.grove.desktop.assets.Art;
import java.util.List;

/** Draws the hearts, the score, the help, messages and the pause menu. */
final class Hud implements Disposable {
  private static final int EDGE = 6;
  private static final float MESSAGE_SECONDS = 4;
  private static final int MENU_WIDTH = 200;
  private static final int MENU_HEIGHT = 150;
  private static final int MENU_LEFT = (Field.WIDTH - MENU_WIDTH) / 2;
  private static final int MENU_BOTTOM = (Field.HEIGHT - MENU_HEIGHT) / 2;
  private static final int LINE = 15;
  private static final Color SHADE = new Color(0x00000060);
  private static final Color PAPER = new Color(0x161426ff);

  private final BitmapFont font = new BitmapFont();
  private final Art art;
  private String message = "";
  private float messageLeft;

  Hud(Art art) {
    this.art = art;
    font.setUseIntegerPositions(false);
    // Centred text may start between two pixels, where the nearest filter drops thin letters.
    font.getRegion().getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear);
    font.getData().setScale(0.5f);
  }

  /** Shows a message for a few seconds. */
  void say(String text) {
    message = text;
    messageLeft = MESSAGE_SECONDS;
  }

  void draw(Batch batch, Match match, float delta) {
    WizardView wizard = match.wizard();
    if (match.isPaused()) {
      drawMenu(batch, wizard.bag());
    } else {
      write(batch, "WASD: walk     Mouse: shoot     Esc: pause and bag", 12, Align.center);
    }
    for (int i = 0; i < wizard.hearts(); i++) {
      batch.draw(art.region(Picture.HEART), EDGE + 11f * i, Field.HEIGHT - 14f);
    }
    for (int slot = 0; slot < wizard.bag().size(); slot++) {
      batch.draw(art.region(wizard.bag().get(slot).picture), EDGE + 11f * slot, Field.HEIGHT - 28f);
    }
    // The first wave is a second away when the game starts.
    String score = "Wave " + Math.max(1, match.wave()) + "     Coins " + wizard.coins();
    write(batch, score, Field.HEIGHT - EDGE, Align.right);
    if (wizard.isDead()) {
      write(batch, "The slimes have won. Press R to try again.", Field.HEIGHT - EDGE, Align.center);
    }
    if (messageLeft > 0) {
      messageLeft -= delta;
      fill(batch, PAPER, MENU_LEFT - 30, MENU_BOTTOM - 22, MENU_WIDTH + 60, LINE);
      font.setColor(Color.GOLD);
      write(batch, message, MENU_BOTTOM - 2f * EDGE, Align.center);
      font.setColor(Color.WHITE);
    }
  }

  private void drawMenu(Batch batch, List<Item> bag) {
    fill(batch, SHADE, 0, 0, Field.WIDTH, Field.HEIGHT);
    fill(batch, PAPER, MENU_LEFT, MENU_BOTTOM, MENU_WIDTH, MENU_HEIGHT);

    float top = MENU_BOTTOM + MENU_HEIGHT;
    write(batch, "Paused", top - 8, Align.center);
    for (int slot = 0; slot < Wizard.BAG_SLOTS; slot++) {
      float y = top - 26 - LINE * slot;
      font.setColor(slot < bag.size() ? Color.WHITE : Color.GRAY);
      font.draw(batch, String.valueOf(slot + 1), MENU_LEFT + 16f, y);
      if (slot < bag.size()) {
        Item item = bag.get(slot);
        batch.draw(art.region(item.picture), MENU_LEFT + 28f, y - 8);
        font.draw(batch, item.title + ": " + item.effect, MENU_LEFT + 44f, y);
      } else {
        font.draw(batch, "Empty", MENU_LEFT + 44f, y);
      }
    }
    font.setColor(Color.WHITE);
    write(batch, "1-6: use     F5: save     F9: load", MENU_BOTTOM + 28f, Align.center);
    write(batch, "Esc: resume     R: restart     Q: quit", MENU_BOTTOM + 15f, Align.center);
  }

  private void fill(Batch batch, Color colour, int x, int y, int width, int height) {
    batch.setColor(colour);
    batch.draw(art.region(Picture.PANEL), x, y, width, height);
    batch.setColor(Color.WHITE);
  }

  private void write(Batch batch, String text, float y, int align) {
    font.draw(batch, text, EDGE, y, Field.WIDTH - 2f * EDGE, align, false);
  }

  @Override
  public void dispose() {
    font.dispose();
  }
}
