package dev.phalanx.grove.desktop;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.phalanx.grove.Match;
import dev.phalanx.grove.data.Field;
import dev.phalanx.grove.data.Picture;
import dev.phalanx.grove.desktop.assets.Art;
import dev.phalanx.grove.desktop.assets.Sounds;
import dev.phalanx.grove.view.Scene;

/** Joins a match to libGDX: input goes in, a frame runs, and the scene is drawn. */
final class PlayScreen extends ScreenAdapter {
  private final Art art = new Art();
  private final Sounds sounds = new Sounds();
  private final Hud hud = new Hud(art);
  private final SpriteBatch batch = new SpriteBatch();
  private final Viewport viewport = new FitViewport(Field.WIDTH, Field.HEIGHT);
  private final GdxBackend backend = new GdxBackend(art, sounds);
  private final Match match = new Match(backend);

  @Override
  public void show() {
    Gdx.input.setInputProcessor(new PlayerInput(match, viewport));
  }

  @Override
  public void render(float delta) {
    Scene scene = match.frame(delta);

    ScreenUtils.clear(Color.BLACK);
    batch.setProjectionMatrix(viewport.getCamera().combined);
    batch.begin();
    batch.draw(art.grass(), 0, 0);
    backend.drawActors(batch);
    for (Scene.Figure figure : scene.figures) {
      TextureRegion shadow = art.region(Picture.SHADOW);
      float width = art.region(figure.picture()).getRegionWidth();
      batch.draw(shadow, figure.x() - width / 2, figure.y() - width / 6, width, width / 3);
    }
    scene.figures.forEach(this::draw);
    backend.drawEffects(batch, scene.time);
    hud.draw(batch, scene);
    batch.end();
  }

  private void draw(Scene.Figure figure) {
    TextureRegion region = art.region(figure.picture());
    float width = region.getRegionWidth() / figure.stretch();
    float height = region.getRegionHeight() * figure.stretch();
    batch.setColor(figure.isHurt() ? Color.SALMON : Color.WHITE);
    batch.draw(region, figure.x() - width / 2, figure.y() + figure.z() - 2, width, height);
    batch.setColor(Color.WHITE);
  }

  @Override
  public void resize(int width, int height) {
    // A minimised window has no size.
    if (width > 0 && height > 0) {
      viewport.update(width, height, true);
    }
  }

  @Override
  public void dispose() {
    // First, since closing the world despawns what is in the backend.
    match.close();
    batch.dispose();
    hud.dispose();
    sounds.dispose();
    art.dispose();
  }
}
