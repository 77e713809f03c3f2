package dev.phalanx.grove.desktop.assets;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.utils.Disposable;
import dev.phalanx.grove.data.Noise;
import java.util.EnumMap;
import java.util.Map;

/** The sounds. With no audio device, libGDX hands out ones that play nothing. */
public final class Sounds implements Disposable {
  private final Map<Noise, Sound> sounds = new EnumMap<>(Noise.class);

  public Sounds() {
    for (Noise noise : Noise.values()) {
      Tone tone =
          switch (noise) {
            case ZAP -> new Tone(900, 300, 0.12f);
            case POP -> new Tone(160, 520, 0.15f);
            case CHIME -> new Tone(1200, 1800, 0.2f);
            case OUCH -> new Tone(220, 70, 0.35f);
          };
      sounds.put(noise, Gdx.audio.newSound(tone));
    }
  }

  public Sound get(Noise noise) {
    return requireNonNull(sounds.get(noise));
  }

  @Override
  public void dispose() {
    sounds.values().forEach(Sound::dispose);
  }
}
