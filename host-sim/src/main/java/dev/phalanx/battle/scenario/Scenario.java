package dev.phalanx.battle.scenario;

import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.UnitType;
import dev.phalanx.battle.data.Weapon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The two armies and what they field. The field is cut into sectors, and in each both armies draw
 * up one regiment of the line and one of the support, taking the lists in turn.
 */
public record Scenario(List<Army> armies, List<Regiment> line, List<Regiment> support) {
  /** A type of agent, with its weapon and the agent that it carries, if any. */
  public record Unit(UnitType type, @Nullable Weapon weapon, @Nullable Unit crew) {
    /** Returns how many agents one of these is. */
    public int agents() {
      return crew == null ? 1 : 1 + crew.agents();
    }
  }

  /** A block of units: {@code files} abreast across its sector, and {@code ranks} deep. */
  public record Regiment(Unit unit, int files, int ranks) {}

  /** Copies the lists. */
  public Scenario {
    armies = List.copyOf(armies);
    line = List.copyOf(line);
    support = List.copyOf(support);
  }

  /** Returns the battle that the command line runs. */
  public static Scenario standard() {
    // Name, health, speed, spacing, sight, stand-off, sleep. Then range, damage, period.
    Unit infantry =
        new Unit(
            new UnitType("infantry", 190, 3.2f, 1.5f, 14, 1.8f, 0),
            Weapon.melee(2.6f, 17, 1.2f),
            null);
    Unit pikes =
        new Unit(
            new UnitType("pikes", 170, 2.6f, 1.4f, 14, 2.6f, 0),
            Weapon.melee(4.6f, 12, 1.5f),
            null);
    Unit archers =
        new Unit(
            new UnitType("archer", 80, 2.8f, 1.5f, 28, 24, 0),
            new Weapon(26, 20, 3, "arrow", 24, 0),
            null);
    Unit rider =
        new Unit(new UnitType("rider", 0, 0, 0, 6, 4, 0), Weapon.melee(4.4f, 26, 1.2f), null);
    Unit cavalry =
        new Unit(
            new UnitType("horse", 360, 7, 2, 26, 2.2f, 1.5f), Weapon.melee(2.8f, 10, 1.6f), rider);
    Unit turret =
        new Unit(
            new UnitType("turret", 0, 0, 0, 40, 36, 0),
            new Weapon(40, 40, 4, "fireball", 16, 2.2f),
            null);
    Unit engine = new Unit(new UnitType("engine", 500, 1.2f, 3, 40, 32, 0), null, turret);
    return new Scenario(
        List.of(new Army(0, "red", 0xF0483C), new Army(1, "blue", 0x46A5FF)),
        List.of(
            new Regiment(infantry, 20, 4),
            new Regiment(pikes, 20, 4),
            new Regiment(infantry, 20, 4)),
        List.of(
            new Regiment(archers, 18, 3),
            new Regiment(cavalry, 10, 2),
            new Regiment(engine, 3, 1),
            new Regiment(archers, 18, 3),
            new Regiment(cavalry, 10, 2)));
  }
}
