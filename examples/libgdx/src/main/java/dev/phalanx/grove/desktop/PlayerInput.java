package dev.phalanx.grove.desktop;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.IntSet;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.phalanx.grove.Match;
import dev.phalanx.grove.data.Controls;

/** Writes the keyboard and the mouse into the {@link Controls}. Events come between frames. */
final class PlayerInput extends InputAdapter {
  private final Match match;
  private final Controls controls;
  private final Viewport viewport;
  private final IntSet heldKeys = new IntSet();
  private final Vector2 pointer = new Vector2();

  PlayerInput(Match match, Viewport viewport) {
    this.match = match;
    this.controls = match.controls();
    this.viewport = viewport;
  }

  @Override
  public boolean keyDown(int key) {
    switch (key) {
      case Keys.R -> match.restart();
      case Keys.ESCAPE -> Gdx.app.exit();
      default -> heldKeys.add(key);
    }
    return steer();
  }

  @Override
  public boolean keyUp(int key) {
    heldKeys.remove(key);
    return steer();
  }

  @Override
  public boolean touchDown(int x, int y, int finger, int button) {
    controls.pressTrigger();
    return touchDragged(x, y, finger);
  }

  @Override
  public boolean touchDragged(int x, int y, int finger) {
    viewport.unproject(pointer.set((float) x, (float) y));
    controls.aimX = pointer.x;
    controls.aimY = pointer.y;
    return true;
  }

  @Override
  public boolean touchUp(int x, int y, int finger, int button) {
    controls.releaseTrigger();
    return true;
  }

  private boolean steer() {
    controls.moveX = held(Keys.D, Keys.RIGHT) - held(Keys.A, Keys.LEFT);
    controls.moveY = held(Keys.W, Keys.UP) - held(Keys.S, Keys.DOWN);
    return true;
  }

  private float held(int letter, int arrow) {
    return heldKeys.contains(letter) || heldKeys.contains(arrow) ? 1 : 0;
  }
}
