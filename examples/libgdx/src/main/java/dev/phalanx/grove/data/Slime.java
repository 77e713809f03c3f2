package dev.phalanx.grove.data;

import com.badlogic.gdx.math.Vector2;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Inline;

/** An enemy. */
@Fragment(accessors = {Slime.State.class, Slime.Actions.class})
public final class Slime {
  private static final int FULL_HEALTH = 2;

  public int health = FULL_HEALTH;
  public float speed;

  /** The velocity that blows have given it, which fades. */
  @Inline public final Vector2 knockBack = new Vector2();

  /** What can be asked of a slime. */
  public interface State {
    int health();

    default boolean isWounded() {
      return health() < FULL_HEALTH;
    }

    default boolean isDead() {
      return health() <= 0;
    }
  }

  /** What can happen to a slime. */
  public interface Actions extends State {
    void setHealth(int health);

    void setKnockBack(Vector2 velocity);

    default void hurt(Vector2 knockBack) {
      setHealth(health() - 1);
      setKnockBack(knockBack);
    }
  }
}
