package dev.phalanx.grove.view;

import com.badlogic.gdx.graphics.Color;
import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.grove.data.SlimeView;
import dev.phalanx.grove.data.SpriteRef;
import dev.phalanx.grove.data.WizardView;
import dev.phalanx.host.Frame;
import dev.phalanx.host.HostLoop;

/** Wobbles the slimes, and tints whoever is hurt. */
@Processor(group = Frame.class, presentation = true, after = Smoothing.class)
final class Animating {
  private static final float FADE_RATE = 20;

  private final Color tint = new Color();

  @ForEach
  void slime(SpriteRef sprite, SlimeView slime, HostLoop loop, Tick frame) {
    double time = frame.time() + loop.sinceStep();
    sprite.setStretch(1 + 0.12f * (float) Math.sin(time * slime.speed() / 3));
    fade(sprite, slime.isWounded(), frame);
  }

  @ForEach
  void wizard(SpriteRef sprite, WizardView wizard, Tick frame) {
    fade(sprite, wizard.isShielded(), frame);
  }

  // The world's time stands in a pause and the frame's delta does not, so a fade goes on.
  private void fade(SpriteRef sprite, boolean isHurt, Tick frame) {
    float share = 1 - (float) Math.exp(-FADE_RATE * frame.delta());
    sprite.setTint(sprite.tint(tint).lerp(isHurt ? Color.SALMON : Color.WHITE, share));
  }
}
