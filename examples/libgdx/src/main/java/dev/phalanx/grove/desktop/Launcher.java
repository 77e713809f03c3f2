package dev.phalanx.grove.desktop;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.phalanx.grove.data.Field;
import java.nio.file.Path;

/** Opens the window. */
public final class Launcher {
  private Launcher() {}

  public static void main(String[] args) {
    Path saveFile = Path.of(System.getProperty("user.home"), "grove-wizard.phx");
    new Lwjgl3Application(new GroveGame(saveFile), configuration());
  }

  static Lwjgl3ApplicationConfiguration configuration() {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setTitle("Grove");
    configuration.setWindowedMode(2 * Field.WIDTH, 2 * Field.HEIGHT);
    // A limit for drivers that ignore vsync.
    configuration.setForegroundFPS(240);
    return configuration;
  }
}
