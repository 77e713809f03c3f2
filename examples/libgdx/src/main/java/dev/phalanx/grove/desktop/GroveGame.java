package dev.phalanx.grove.desktop;

import com.badlogic.gdx.Game;
import java.nio.file.Path;

/** The application, which has one screen. */
final class GroveGame extends Game {
  private final Path saveFile;

  GroveGame(Path saveFile) {
    this.saveFile = saveFile;
  }

  @Override
  public void create() {
    setScreen(new PlayScreen(saveFile));
  }

  @Override
  public void dispose() {
    super.dispose();
    getScreen().dispose();
  }
}
