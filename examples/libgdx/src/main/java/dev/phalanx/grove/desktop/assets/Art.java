package dev.phalanx.grove.desktop.assets;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.PixmapPacker;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Disposable;
import dev.phalanx.grove.data.Picture;
import java.util.EnumMap;
import java.util.Map;

/** The textures. All pictures are on one page, so the batch draws them in any order at once. */
public final class Art implements Disposable {
  private final Map<Picture, TextureRegion> regions = new EnumMap<>(Picture.class);
  private final TextureAtlas atlas;
  private final Texture grass;

  public Art() {
    PixmapPacker packer = new PixmapPacker(256, 256, Pixmap.Format.RGBA8888, 2, false);
    for (Picture picture : Picture.values()) {
      Pixmap pixmap = Paintings.of(picture);
      packer.pack(picture.name(), pixmap);
      pixmap.dispose();
    }
    atlas =
        packer.generateTextureAtlas(
            Texture.TextureFilter.Nearest, Texture.TextureFilter.Nearest, false);
    packer.dispose();
    for (Picture picture : Picture.values()) {
      regions.put(picture, atlas.findRegion(picture.name()));
    }
    Pixmap field = Paintings.grass();
    grass = new Texture(field);
    field.dispose();
  }

  public TextureRegion region(Picture picture) {
    return requireNonNull(regions.get(picture));
  }

  public Texture grass() {
    return grass;
  }

  @Override
  public void dispose() {
    atlas.dispose();
    grass.dispose();
  }
}
