package dev.phalanx.battle.view;

import java.awt.Color;
import java.util.function.Consumer;

/**
 * The picture of an asset or a unit type.
 *
 * @param radius of all that it paints, in metres
 * @param turns whether it follows its heading, or always stands upright
 * @param seconds how long its animation takes; 0 if it has none
 */
record Art(Layer layer, float radius, boolean turns, float seconds, Consumer<Brush> painter) {
  /** Whether it is drawn under the agents or over them. */
  enum Layer {
    GROUND,
    AIR
  }

  private static final Color SHADOW = new Color(0x60000000, true);
  private static final Color STEEL = new Color(0xE4E9EE);
  private static final Color WOOD = new Color(0xB08A56);
  private static final Color TIMBER = new Color(0x5E4226);
  private static final Color HIDE = new Color(0x9A6B42);
  private static final Color BLOOD = new Color(0x4A0D0A);
  private static final Color GOLD = new Color(0xFFD23C);
  private static final Color FIRE = new Color(0xFF7A18);
  private static final Color FLAME = new Color(0xFFF2B0);
  private static final Color SMOKE = new Color(0xB4B0A6);
  private static final Color HEALING = new Color(0x8CFF9E);

  /** Returns the picture of this name. What has none is drawn as a plain soldier. */
  static Art named(String name) {
    return switch (name) {
      case "infantry" -> figure(1.3f, Art::infantry);
      case "pikes" -> figure(2.9f, Art::pikeman);
      case "archer" -> figure(1, Art::archer);
      case "horse" -> figure(1.6f, Art::horse);
      case "rider" -> figure(2.4f, Art::rider);
      case "engine" -> figure(2.6f, Art::engine);
      case "turret" -> figure(2.4f, Art::turret);
      case "arrow" -> figure(1.8f, Art::arrow);
      case "fireball" -> figure(0.5f, b -> b.disc(FLAME, 0, 0, 0.4));
      case "blaze" -> figure(4.2f, Art::blaze);
      case "corpse" -> new Art(Layer.GROUND, 1.1f, true, 0, Art::corpse);
      case "scorch" ->
          new Art(
              Layer.GROUND,
              2.6f,
              false,
              12,
              b -> b.glow(Color.BLACK, 0.6 * (1 - b.age()), 0, 0, 2.6));
      case "loot" -> new Art(Layer.GROUND, 0.7f, false, 0, Art::loot);
      case "pole" -> upright(3.2f, 0, b -> b.line(WOOD, 0.14, 0, 0, 0, -6 * Camera.LIFT));
      case "flag" -> upright(3, 0, Art::flag);
      case "finial" -> upright(0.3f, 0, b -> b.disc(GOLD, 0, 0, 0.22));
      case "spark" -> upright(1.1f, 0.25f, Art::spark);
      case "heal" ->
          upright(1.3f, 0.5f, b -> b.glow(HEALING, 0.8 * (1 - b.age()), 0, 0, 0.7 + 0.6 * b.age()));
      case "flash" -> upright(1.6f, 0.3f, b -> b.glow(FLAME, 1 - b.age(), 0, 0, 1.6));
      case "explosion" -> upright(4.6f, 0.6f, Art::explosion);
      case "smoke" -> upright(5.2f, 1.6f, Art::smoke);
      default -> figure(0.7f, Art::soldier);
    };
  }

  private static Art figure(float radius, Consumer<Brush> painter) {
    return new Art(Layer.AIR, radius, true, 0, painter);
  }

  private static Art upright(float radius, float seconds, Consumer<Brush> painter) {
    return new Art(Layer.AIR, radius, false, seconds, painter);
  }

  private static void soldier(Brush b) {
    b.oval(SHADOW, 0, 0, 0.5, 0.64);
    b.oval(b.army(), 0, 0, 0.4, 0.54);
    b.disc(b.army().darker(), 0, 0, 0.25);
    b.disc(STEEL, 0.03, 0, 0.16);
  }

  private static void infantry(Brush b) {
    b.line(STEEL, 0.08, 0.2, 0.42, 1.1, 0.25);
    soldier(b);
    b.line(b.army().brighter(), 0.2, 0.48, 0, 0.32, -0.48);
  }

  private static void pikeman(Brush b) {
    b.line(WOOD, 0.06, -0.6, 0.35, 2.4, 0.2);
    b.line(STEEL, 0.09, 2.4, 0.2, 2.75, 0.18);
    soldier(b);
  }

  private static void archer(Brush b) {
    b.oval(SHADOW, 0, 0, 0.44, 0.56);
    b.polygon(WOOD, 0.35, -0.65, 0.7, -0.3, 0.7, 0.3, 0.35, 0.65, 0.58, 0.25, 0.58, -0.25);
    b.oval(b.army(), 0, 0, 0.35, 0.47);
    b.disc(b.army().darker().darker(), 0.02, 0, 0.19);
  }

  private static void horse(Brush b) {
    b.oval(SHADOW, 0, 0, 1.2, 0.62);
    b.line(TIMBER, 0.16, -1, 0, -1.45, 0.1);
    b.oval(HIDE, 0, 0, 1.05, 0.45);
    b.oval(HIDE, 1.1, 0, 0.42, 0.2);
    b.line(TIMBER, 0.1, 0.6, 0, 1.1, 0);
    b.box(b.army().darker(), -0.7, -0.52, 1.2, 1.04);
  }

  private static void rider(Brush b) {
    b.line(STEEL, 0.07, -0.4, 0.4, 2.25, 0.25);
    b.polygon(b.army(), 1.9, 0.27, 1.3, 0.3, 1.35, 0.65);
    b.oval(b.army(), 0, 0, 0.32, 0.48);
    b.disc(GOLD, 0.03, 0, 0.18);
  }

  private static void engine(Brush b) {
    b.box(SHADOW, -1.9, -1.5, 3.8, 3);
    b.box(Color.DARK_GRAY, -1.5, -1.4, 0.9, 2.8);
    b.box(Color.DARK_GRAY, 0.6, -1.4, 0.9, 2.8);
    b.box(b.army(), -1.75, -1.1, 3.5, 2.2);
    b.box(TIMBER, -1.4, -0.8, 2.8, 1.6);
  }

  private static void turret(Brush b) {
    b.disc(WOOD, 0, 0, 0.7);
    b.line(WOOD, 0.3, -1.1, 0, 2, 0);
    b.polygon(STEEL, 0.9, -1.3, 1.6, 0, 0.9, 1.3, 1.3, 0);
    b.disc(b.army(), 0, 0, 0.35);
  }

  private static void arrow(Brush b) {
    b.line(Brush.faded(FLAME, 0.25), 0.08, -1.7, 0, 0, 0);
    b.line(FLAME, 0.08, -0.5, 0, 0.5, 0);
  }

  private static void blaze(Brush b) {
    for (int i = 4; i >= 0; i--) {
      b.glow(FIRE, 0.9 - 0.16 * i, -0.85 * i, 0, 1.2 - 0.14 * i);
    }
    b.glow(FLAME, 1, 0, 0, 0.7);
  }

  private static void corpse(Brush b) {
    b.glow(BLOOD, 0.8, 0, 0, 1.05);
    b.oval(Brush.faded(b.army().darker().darker(), 0.8), -0.1, 0, 0.55, 0.26);
    b.disc(Color.GRAY, -0.7, 0.05, 0.14);
  }

  private static void loot(Brush b) {
    b.glow(GOLD, 0.45, 0, 0, 0.7);
    b.polygon(GOLD, 0, -0.32, 0.24, 0, 0, 0.32, -0.24, 0);
  }

  private static void flag(Brush b) {
    b.polygon(STEEL, 0, -0.1, 2.8, 0.1, 2.1, 0.8, 2.8, 1.6, 0, 1.6);
    b.polygon(b.army(), 0.1, 0.02, 2.55, 0.2, 1.95, 0.8, 2.55, 1.48, 0.1, 1.48);
    b.disc(GOLD, 0.95, 0.78, 0.32);
  }

  private static void spark(Brush b) {
    b.glow(FLAME, 0.9 * (1 - b.age()), 0, 0, 0.8);
    for (double angle = 0.4; angle < 2 * Math.PI; angle += 1.3) {
      double x = Math.cos(angle) * (0.5 + 0.5 * b.age());
      double y = Math.sin(angle) * (0.5 + 0.5 * b.age());
      b.line(Brush.faded(FLAME, 1 - b.age()), 0.07, x / 2, y / 2, x, y);
    }
  }

  private static void explosion(Brush b) {
    b.glow(FIRE, 1 - b.age() * b.age(), 0, 0, 2.6 + 2 * b.age());
    b.glow(FLAME, 1 - b.age(), 0, 0, 1.6 + b.age());
  }

  private static void smoke(Brush b) {
    double opacity = 0.35 * Math.sin(Math.PI * Math.sqrt(b.age()));
    b.glow(SMOKE, opacity, b.age(), -2 * b.age(), 1.6 + 1.4 * b.age());
    b.glow(SMOKE, opacity, 2 * b.age() - 0.8, -b.age(), 1.2 + b.age());
  }
}
