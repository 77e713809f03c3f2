package dev.phalanx.grove.data;

import dev.phalanx.annotations.Fragment;
import java.util.ArrayList;
import java.util.List;

/** The player. Its view has the methods of {@link State}, and its ref those of both interfaces. */
@Fragment(accessors = {Wizard.State.class, Wizard.Actions.class})
public final class Wizard {
  public static final int MAX_HEARTS = 5;
  public static final int BAG_SLOTS = 6;

  private static final float SHIELD_SECONDS = 1;

  public int hearts = MAX_HEARTS;
  public int coins;

  /** Each wizard gets a list of its own, which is saved with no codec. */
  public List<Item> bag = new ArrayList<>();

  /** Seconds until the next shot. */
  public float reload;

  /** Seconds for which bites do no harm. */
  public float shield;

  /** What can be asked of a wizard. */
  public interface State {
    int hearts();

    float shield();

    List<Item> bag();

    default boolean isDead() {
      return hearts() == 0;
    }

    default boolean isShielded() {
      return shield() > 0;
    }

    default boolean hasRoom() {
      return bag().size() < BAG_SLOTS;
    }

    /** Returns whether the item would do any good, so that none is wasted. */
    default boolean canUse(Item item) {
      return !isDead() && (item != Item.POTION || hearts() < MAX_HEARTS);
    }
  }

  /** What can happen to a wizard. */
  public interface Actions extends State {
    void setHearts(int hearts);

    void setShield(float seconds);

    default void hurt() {
      setHearts(hearts() - 1);
      setShield(SHIELD_SECONDS);
    }

    default void heal() {
      setHearts(hearts() + 1);
    }
  }
}
