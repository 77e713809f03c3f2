package dev.phalanx.grove.desktop.assets;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.math.MathUtils;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** A WAV file in memory: a note that slides from one pitch to another as it fades. */
final class Tone extends FileHandle {
  private static final int RATE = 22_050;

  private final ByteArrayOutputStream wav = new ByteArrayOutputStream();

  Tone(float fromHertz, float toHertz, float seconds) {
    super("tone.wav"); // libGDX picks the decoder by the extension
    int samples = (int) (seconds * RATE);
    ByteBuffer pcm = ByteBuffer.allocate(samples * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    float phase = 0;
    for (int i = 0; i < samples; i++) {
      float progress = (float) i / samples;
      phase += MathUtils.PI2 * MathUtils.lerp(fromHertz, toHertz, progress) / RATE;
      pcm.putShort((short) (Short.MAX_VALUE * (1 - progress) * Math.sin(phase)));
    }
    AudioFormat format = new AudioFormat(RATE, Short.SIZE, 1, true, false);
    try (AudioInputStream in =
        new AudioInputStream(new ByteArrayInputStream(pcm.array()), format, samples)) {
      AudioSystem.write(in, AudioFileFormat.Type.WAVE, wav);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public InputStream read() {
    return new ByteArrayInputStream(wav.toByteArray());
  }
}
