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
  public record Unit(String name, UnitType type, @Nullable Weapon weapon, @Nullable Unit crew) {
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
}
