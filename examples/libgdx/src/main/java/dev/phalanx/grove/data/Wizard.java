package dev.phalanx.grove.data;

import dev.phalanx.annotations.Fragment;

/** The player. */
@Fragment
public final class Wizard {
  public int hearts = 5;
  public int coins;

  /** Seconds until the next shot. */
  public float reload;

  /** Seconds for which bites do no harm. */
  public float shield;
}
