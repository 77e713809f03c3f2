package dev.phalanx.battle.scenario;

import dev.phalanx.Trait;
import dev.phalanx.battle.data.UnitType;
import dev.phalanx.battle.data.Weapon;
import dev.phalanx.gameplay.config.Form;
import dev.phalanx.gameplay.config.Location;
import dev.phalanx.gameplay.config.Setting;
import dev.phalanx.gameplay.config.Settings;

/** The traits with which a scenario file describes a unit. */
final class UnitTraits {
  private static final String NO_MISSILE = "none";

  private static final Setting<String> PICTURE =
      Setting.ofChoice(
              "picture",
              "soldier",
              "infantry",
              "pikes",
              "archer",
              "horse",
              "rider",
              "engine",
              "turret")
          .orElse("soldier");
  private static final Setting<Float> HEALTH = Setting.ofFloat("health", 0, 1_000_000).orElse(0f);
  private static final Setting<Float> SPEED = Setting.ofFloat("speed", 0, 30).orElse(0f);
  private static final Setting<Float> SPACING = Setting.ofFloat("spacing", 0, 10).orElse(0f);
  private static final Setting<Float> SIGHT = Setting.ofFloat("sight", 0, 100);
  private static final Setting<Float> STAND_OFF = Setting.ofFloat("standOff", 0, 100);
  private static final Setting<Float> SLEEP = Setting.ofFloat("sleep", 0, 3600).orElse(0f);

  private static final Setting<Float> RANGE = Setting.ofFloat("range", 0, 100);
  private static final Setting<Float> DAMAGE = Setting.ofFloat("damage", 0, 1_000_000);
  private static final Setting<Float> PERIOD = Setting.ofFloat("period", 0.1f, 3600);
  private static final Setting<String> MISSILE =
      Setting.ofChoice("missile", NO_MISSILE, "arrow", "fireball").orElse(NO_MISSILE);
  private static final Setting<Float> MISSILE_SPEED =
      Setting.ofFloat("missileSpeed", 1, 200).orElse(20f);
  private static final Setting<Float> BLAST = Setting.ofFloat("blast", 0, 20).orElse(0f);

  private static final Setting<String> CREW = Setting.ofConfig("crew");

  static final Form<Trait> UNIT =
      Form.of(
          "unit",
          s -> adding(unitType(s)),
          PICTURE,
          HEALTH,
          SPEED,
          SPACING,
          SIGHT,
          STAND_OFF,
          SLEEP);
  static final Form<Trait> WEAPON =
      Form.of(
          "weapon", s -> adding(weapon(s)), RANGE, DAMAGE, PERIOD, MISSILE, MISSILE_SPEED, BLAST);
  static final Form<Trait> CARRIES =
      Form.of("carries", s -> adding(new Crew(s.get(CREW), s.location())), CREW);

  /** The config of the agent that a unit carries. */
  record Crew(String config, Location at) {}

  private UnitTraits() {}

  private static Trait adding(Object part) {
    return parts -> parts.add(part);
  }

  private static UnitType unitType(Settings s) {
    return new UnitType(
        s.get(PICTURE),
        s.get(HEALTH),
        s.get(SPEED),
        s.get(SPACING),
        s.get(SIGHT),
        s.get(STAND_OFF),
        s.get(SLEEP));
  }

  private static Weapon weapon(Settings s) {
    if (!s.get(MISSILE).equals(NO_MISSILE)) {
      return new Weapon(
          s.get(RANGE),
          s.get(DAMAGE),
          s.get(PERIOD),
          s.get(MISSILE),
          s.get(MISSILE_SPEED),
          s.get(BLAST));
    }
    if (s.get(BLAST) > 0) {
      throw s.location()
          .fault("This weapon has a blast but no missile. Give it one, or a blast of 0.");
    }
    return Weapon.melee(s.get(RANGE), s.get(DAMAGE), s.get(PERIOD));
  }
}
