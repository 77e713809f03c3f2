package dev.phalanx.grove.data;

import com.badlogic.gdx.math.Vector2;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;

/**
 * What the player wants. The window writes it between steps, and the next step reads it. It is not
 * saved, so a key that is held through a restart stays held.
 */
@Subsystem
@Transient
public final class Controls {
  /** The direction to walk in, each part from -1 to 1. */
  public final Vector2 move = new Vector2();

  /** The point on the field to shoot at. */
  public final Vector2 aim = new Vector2();

  private boolean isHeld;
  private boolean wasPressed;

  public void pressTrigger() {
    isHeld = true;
    wasPressed = true;
  }

  public void releaseTrigger() {
    isHeld = false;
  }

  /** Returns whether to shoot. A click that began and ended between two steps counts once. */
  public boolean takeTrigger() {
    boolean shoots = isHeld || wasPressed;
    wasPressed = false;
    return shoots;
  }
}
