package dev.phalanx.battle.data;

import dev.phalanx.annotations.SharedFragment;

/**
 * What an agent fights with. Its projectiles carry it too.
 *
 * @param period the mean time between attacks
 * @param missile the picture of what it shoots; empty for a hand weapon
 * @param blast the radius of a missile's explosion; 0 if it hits only one
 */
@SharedFragment
public record Weapon(
    float range, float damage, float period, String missile, float missileSpeed, float blast) {
  /** Returns a hand weapon. */
  public static Weapon melee(float range, float damage, float period) {
    return new Weapon(range, damage, period, "", 0, 0);
  }

  /** Returns whether it shoots. */
  public boolean shoots() {
    return !missile.isEmpty();
  }
}
