package dev.phalanx.examples.display;

import static java.util.Objects.requireNonNull;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** An example that can also play in a window. */
public abstract class SceneCommand extends PictureCommand {
  private final String entities;

  @Option(
      names = "--window",
      description = "Play in a window until it is closed, and write no file.")
  boolean window;

  @Spec @Nullable CommandSpec spec;

  protected SceneCommand(String name, String entities, int ticks) {
    super(name, ticks);
    this.entities = entities;
  }

  protected abstract Scene open();

  @Override
  protected final BufferedImage simulate() {
    try (Scene scene = open()) {
      time(entities, scene.count(), scene::step);
      return scene.draw().image();
    }
  }

  @Override
  final void present() throws IOException {
    if (!window) {
      super.present();
      return;
    }
    CommandSpec command = requireNonNull(spec);
    for (String flag : List.of("--ticks", "--output")) {
      if (command.commandLine().getParseResult().hasMatchedOption(flag)) {
        throw new IllegalArgumentException(flag + " is for a picture. Leave out it or --window.");
      }
    }
    try (SceneWindow frame = SceneWindow.create("Phalanx: " + command.name());
        Scene scene = open()) {
      frame.play(scene);
    }
  }
}
