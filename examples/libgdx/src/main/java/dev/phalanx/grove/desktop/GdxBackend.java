package dev.phalanx.grove.desktop;

import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import dev.phalanx.grove.data.Field;
import dev.phalanx.grove.data.Noise;
import dev.phalanx.grove.data.Picture;
import dev.phalanx.grove.desktop.assets.Art;
import dev.phalanx.grove.desktop.assets.Sounds;
import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.backend.RenderBatch;
import dev.phalanx.host.config.HostKind;
import dev.phalanx.host.space.Pose;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Shows and plays what hosts spawn. Every call comes on the thread that runs the frame, which is
 * libGDX's own, so nothing here needs a lock.
 */
final class GdxBackend implements HostBackend {
  private static final float SPARK_SPEED = 55;
  private static final float SPARK_FADE = 2.5f;
  private static final float GOLDEN_ANGLE = 2.4f;

  /** An actor or an effect. */
  private record Prop(HostKind kind, TextureRegion region, Pose pose) {}

  private final Art art;
  private final Sounds sounds;
  private final Map<Long, Prop> props = new LinkedHashMap<>();
  private final Map<Long, Long> voices = new HashMap<>();
  private final Set<RenderBatch> sparkBatches = new LinkedHashSet<>();
  private final Pose spark = new Pose();

  GdxBackend(Art art, Sounds sounds) {
    this.art = art;
    this.sounds = sounds;
  }

  @Override
  public void spawn(BackendObject object, Pose at) {
    if (object.kind() == HostKind.SOUND) {
      float pan = MathUtils.clamp(2 * at.x / Field.WIDTH - 1, -1, 1);
      voices.put(object.id(), soundOf(object).play(0.4f, 1, pan));
    } else {
      // The pose is ours only during the call, so it is copied.
      props.put(object.id(), new Prop(object.kind(), regionOf(object.asset()), new Pose().set(at)));
    }
  }

  @Override
  public void transform(long id, Pose to) {
    Prop prop = props.get(id);
    if (prop != null) {
      prop.pose().set(to);
    }
  }

  @Override
  public void despawn(BackendObject object) {
    props.remove(object.id());
    Long voice = voices.remove(object.id());
    if (voice != null) {
      soundOf(object).stop(voice);
    }
  }

  /** Keeps the batch itself, which is the same instance each time, and draws from its arrays. */
  @Override
  public void push(RenderBatch batch) {
    sparkBatches.add(batch);
  }

  /** Draws the actors, which in this game lie flat on the ground. */
  void drawActors(Batch batch) {
    drawProps(batch, HostKind.ACTOR);
  }

  /** Draws the effects, which add their light to what is there. */
  void drawEffects(Batch batch, double time) {
    batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE);
    drawProps(batch, HostKind.FX);
    for (RenderBatch sparks : sparkBatches) {
      drawSparks(batch, sparks, time);
    }
    batch.setColor(Color.WHITE);
    batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
  }

  private void drawProps(Batch batch, HostKind kind) {
    for (Prop prop : props.values()) {
      if (prop.kind() == kind) {
        draw(batch, prop.region(), prop.pose());
      }
    }
  }

  /** A slot gives a place and a start time. The flight is worked out here, as a shader would. */
  private void drawSparks(Batch batch, RenderBatch sparks, double time) {
    TextureRegion region = regionOf(sparks.asset());
    for (int slot = 0; slot < RenderBatch.SLOTS; slot++) {
      if (sparks.visible()[slot]) {
        float age = (float) (time - sparks.startTimes()[slot]);
        float flown = SPARK_SPEED * age * (1 - slot % 3 * 0.25f);
        spark.readFrom(sparks.transforms(), slot * Pose.FLOATS);
        spark.x += flown * MathUtils.cos(slot * GOLDEN_ANGLE);
        spark.z += flown * MathUtils.sin(slot * GOLDEN_ANGLE);
        batch.setColor(1, 1, 1, 1 - SPARK_FADE * age);
        draw(batch, region, spark);
      }
    }
  }

  private static void draw(Batch batch, TextureRegion region, Pose at) {
    float width = region.getRegionWidth() * at.scaleX;
    float height = region.getRegionHeight() * at.scaleY;
    batch.draw(region, at.x - width / 2, at.y + at.z - height / 2, width, height);
  }

  private TextureRegion regionOf(String asset) {
    return art.region(Picture.valueOf(asset));
  }

  private Sound soundOf(BackendObject object) {
    return sounds.get(Noise.valueOf(object.asset()));
  }
}
