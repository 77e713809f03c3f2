package dev.phalanx.grove.desktop;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.utils.IntSet;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.phalanx.grove.Match;
import dev.phalanx.grove.data.Controls;
import dev.phalanx.grove.data.Wizard;
import java.nio.file.Path;

/** Writes the keyboard and the mouse into the {@link Controls}. Events come between frames. */
final class PlayerInput extends InputAdapter {
  private final Match match;
  private final Controls controls;
  private final Viewport viewport;
  private final Hud hud;
  private final Path saveFile;
  private final IntSet heldKeys = new IntSet();

  PlayerInput(Match match, Viewport viewport, Hud hud, Path saveFile) {
    this.match = match;
    this.controls = match.controls();
    this.viewport = viewport;
    this.hud = hud;
    this.saveFile = saveFile;
  }

  @Override
  public boolean keyDown(int key) {
    switch (key) {
      case Keys.R -> match.restart();
      case Keys.ESCAPE -> match.setPaused(!match.isPaused());
      case Keys.F5 -> hud.say(match.save(saveFile));
      case Keys.F9 -> hud.say(match.load(saveFile));
      default -> heldKeys.add(key);
    }
    if (match.isPaused()) {
      chooseFromMenu(key);
    }
    return steer();
  }

  private void chooseFromMenu(int key) {
    int slot = key - Keys.NUM_1;
    if (slot >= 0 && slot < Wizard.BAG_SLOTS) {
      hud.say(match.use(slot));
    } else if (key == Keys.Q) {
      Gdx.app.exit();
    }
  }

  @Override
  public boolean keyUp(int key) {
    heldKeys.remove(key);
    return steer();
  }

  @Override
  public boolean touchDown(int x, int y, int finger, int button) {
    // A click on the menu must not fire when the game goes on.
    if (!match.isPaused()) {
      controls.pressTrigger();
    }
    return touchDragged(x, y, finger);
  }

  @Override
  public boolean touchDragged(int x, int y, int finger) {
    viewport.unproject(controls.aim.set((float) x, (float) y));
    return true;
  }

  @Override
  public boolean touchUp(int x, int y, int finger, int button) {
    controls.releaseTrigger();
    return true;
  }

  private boolean steer() {
    controls.move.x = held(Keys.D, Keys.RIGHT) - held(Keys.A, Keys.LEFT);
    controls.move.y = held(Keys.W, Keys.UP) - held(Keys.S, Keys.DOWN);
    return true;
  }

  private float held(int letter, int arrow) {
    return heldKeys.contains(letter) || heldKeys.contains(arrow) ? 1 : 0;
  }
}
