package dev.phalanx.grove.view;

import dev.phalanx.Tick;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.grove.data.LookView;
import dev.phalanx.grove.data.SlimeView;
import dev.phalanx.grove.data.SpriteView;
import dev.phalanx.grove.data.WaveView;
import dev.phalanx.grove.data.WizardView;
import dev.phalanx.host.Frame;
import dev.phalanx.host.HostLoop;
import dev.phalanx.host.space.TransformView;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Fills the scene. It runs after {@link Smoothing}, since it reads the sprites which that writes.
 */
@Processor(group = Frame.class, presentation = true)
final class Composing {
  private static final Comparator<Scene.Figure> BACK_TO_FRONT =
      Comparator.comparingDouble(figure -> -figure.y());

  @Execute
  void begin(@Write Scene scene, HostLoop loop, Tick tick) {
    scene.figures.clear();
    scene.time = tick.time() + loop.sinceStep();
  }

  @ForEach
  void add(
      SpriteView sprite,
      LookView look,
      TransformView at,
      @IfPresent @Nullable SlimeView slime,
      @IfPresent @Nullable WizardView wizard,
      @Write Scene scene) {
    float stretch =
        slime == null ? 1 : 1 + 0.12f * (float) Math.sin(scene.time * slime.speed() / 3);
    boolean isHurt =
        (slime != null && slime.health() == 1) || (wizard != null && wizard.shield() > 0);
    scene.figures.add(
        new Scene.Figure(look.picture(), sprite.x(), sprite.y(), at.z(), stretch, isHurt));
  }

  @Execute
  void sort(@Write Scene scene) {
    scene.figures.sort(BACK_TO_FRONT);
  }

  @ForEach
  void showWizard(WizardView wizard, @Write Scene scene) {
    scene.hearts = wizard.hearts();
    scene.coins = wizard.coins();
  }

  @ForEach
  void showWave(WaveView wave, @Write Scene scene) {
    scene.wave = wave.number();
  }
}
