package dev.phalanx.grove.desktop;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.phalanx.grove.Saves;
import java.nio.file.Path;

/** Plays the game in its real window, with frames of a fixed length, and saves some of them. */
final class ScriptedRun extends ApplicationAdapter {
  /** Printed once there is a window with OpenGL, before any of the game runs. */
  static final String OPENED = "The window is open.";

  private final Game game;
  private final Path saveFile;
  private final String folder;
  private int frame;

  private ScriptedRun(String folder, Path saveFile) {
    this.game = new GroveGame(saveFile);
    this.saveFile = saveFile;
    this.folder = folder;
  }

  public static void main(String[] args) {
    new Lwjgl3Application(new ScriptedRun(args[0], Path.of(args[1])), Launcher.configuration());
  }

  @Override
  public void create() {
    System.out.println(OPENED);
    game.create();
  }

  @Override
  public void render() {
    game.getScreen().render(0.1f);
    InputProcessor input = Gdx.input.getInputProcessor();
    switch (frame++) {
      case 0 -> {
        save("start");
        input.keyDown(Keys.D);
      }
      case 5 -> save("walking");
      case 10 -> input.keyUp(Keys.D);
      case 12 -> {
        save("behind-tree");
        input.keyDown(Keys.R);
        input.touchDown(428, 120, 0, Buttons.LEFT); // at the foot of a tree
      }
      case 23 -> {
        save("shooting");
        input.touchUp(428, 120, 0, Buttons.LEFT);
      }
      case 52 -> input.touchDown(330, 370, 0, Buttons.LEFT);
      case 65 -> {
        save("slimes");
        input.touchUp(330, 370, 0, Buttons.LEFT);
        input.keyDown(Keys.ESCAPE);
        input.keyDown(Keys.F9);
      }
      case 66 -> {
        save("no-save");
        Saves.writeVeteran(saveFile);
        input.keyDown(Keys.F9);
      }
      case 67 -> {
        save("paused");
        input.keyDown(Keys.NUM_1);
        input.touchDown(428, 120, 0, Buttons.LEFT);
        input.touchUp(428, 120, 0, Buttons.LEFT);
      }
      case 77 -> {
        save("healed");
        input.keyDown(Keys.F5);
        input.keyDown(Keys.R);
        input.keyDown(Keys.F9);
      }
      case 79 -> {
        save("reloaded");
        Gdx.files.absolute(saveFile.toString()).writeString("not a wizard", false);
        input.keyDown(Keys.F9);
      }
      case 80 -> {
        save("damaged");
        input.keyDown(Keys.ESCAPE);
        input.keyDown(Keys.Q);
      }
      default -> {}
    }
  }

  @Override
  public void dispose() {
    game.dispose();
  }

  private void save(String name) {
    // Blending leaves alpha in the frame buffer, which a window ignores and a PNG would not.
    Gdx.gl.glColorMask(false, false, false, true);
    ScreenUtils.clear(0, 0, 0, 1);
    Gdx.gl.glColorMask(true, true, true, true);
    Pixmap pixels =
        Pixmap.createFromFrameBuffer(
            0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    PixmapIO.writePNG(Gdx.files.absolute(folder).child(name + ".png"), pixels, 1, true);
    pixels.dispose();
  }
}
