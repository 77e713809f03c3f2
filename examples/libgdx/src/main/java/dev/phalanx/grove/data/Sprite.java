package dev.phalanx.grove.data;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Inline;

/** How an entity is shown, which changes between steps. The simulation cannot read it. */
@Fragment(presentation = true)
public final class Sprite {
  @Inline public final Vector2 position = new Vector2();
  @Inline public final Color tint = new Color(Color.WHITE);

  /** How much taller and thinner than its picture it is. */
  public float stretch = 1;

  /** Which use of a pooled entity it was placed for; 0 before its first frame. */
  public long life;
}
