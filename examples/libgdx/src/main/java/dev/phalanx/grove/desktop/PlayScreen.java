package dev.phalanx.grove.desktop;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.phalanx.grove.Match;
import dev.phalanx.grove.data.Field;
import dev.phalanx.grove.data.Picture;
import dev.phalanx.grove.data.SpriteView;
import dev.phalanx.grove.desktop.assets.Art;
import dev.phalanx.grove.desktop.assets.Sounds;
import dev.phalanx.grove.view.Figures;
import java.nio.file.Path;

/** Joins a match to libGDX: input goes in, a frame runs, and the world is drawn. */
final class PlayScreen extends ScreenAdapter {
  private final Art art = new Art();
  private final Sounds sounds = new Sounds();
  private final Hud hud = new Hud(art);
  private final SpriteBatch batch = new SpriteBatch();
  private final Viewport viewport = new FitViewport(Field.WIDTH, Field.HEIGHT);
  private final GdxBackend backend = new GdxBackend(art, sounds);
  private final Match match = new Match(backend);
  private final Vector2 position = new Vector2();
  private final Color tint = new Color();
  private final Path saveFile;

  PlayScreen(Path saveFile) {
    this.saveFile = saveFile;
  }

  @Override
  public void show() {
    Gdx.input.setInputProcessor(new PlayerInput(match, viewport, hud, saveFile));
  }

  @Override
  public void render(float delta) {
    match.frame(delta);

    ScreenUtils.clear(Color.BLACK);
    batch.setProjectionMatrix(viewport.getCamera().combined);
    batch.begin();
    batch.draw(art.grass(), 0, 0);
    backend.drawActors(batch);
    match.forEachFigure(this::drawShadow);
    match.forEachFigure(this::draw);
    backend.drawEffects(batch, match.time());
    hud.draw(batch, match, delta);
    batch.end();
  }

  private void drawShadow(Figures figure) {
    float width = art.region(figure.look().picture()).getRegionWidth();
    figure.sprite().position(position).sub(width / 2, width / 6);
    batch.draw(art.region(Picture.SHADOW), position.x, position.y, width, width / 3);
  }

  private void draw(Figures figure) {
    SpriteView sprite = figure.sprite();
    TextureRegion region = art.region(figure.look().picture());
    float width = region.getRegionWidth() / sprite.stretch();
    float height = region.getRegionHeight() * sprite.stretch();
    sprite.position(position).add(-width / 2, figure.at().z() - 2);
    batch.setColor(sprite.tint(tint));
    batch.draw(region, position.x, position.y, width, height);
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
