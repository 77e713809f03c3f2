package dev.phalanx.grove.desktop;

import com.badlogic.gdx.Game;

/** The application, which has one screen. */
final class GroveGame extends Game {
  @Override
  public void create() {
    setScreen(new PlayScreen());
  }

  @Override
  public void dispose() {
    super.dispose();
    getScreen().dispose();
  }
}
