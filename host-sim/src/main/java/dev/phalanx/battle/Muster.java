package dev.phalanx.battle;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Query;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.QuarryView;
import dev.phalanx.battle.data.Weapon;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.BehaviourView;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A count of the agents on the field.
 *
 * @param engaged those who are fighting: they have a target within their weapon's range
 */
public record Muster(
    Map<BehaviourState, Integer> byState, Map<String, Integer> aliveByArmy, int engaged) {
  @Query
  interface Agents {
    BehaviourView behaviour();

    QuarryView quarry();

    Army army();

    @IfPresent
    @Nullable Weapon weapon();
  }

  /** Counts, between steps. */
  public static Muster of(World world) {
    Map<BehaviourState, Integer> byState = new EnumMap<>(BehaviourState.class);
    Map<String, Integer> byArmy = new TreeMap<>();
    int[] engaged = {0};
    Muster_AgentsQuery.of(world)
        .forEach(
            agent -> {
              BehaviourState state = requireNonNull(agent.behaviour().state());
              byState.merge(state, 1, Integer::sum);
              byArmy.merge(
                  agent.army().name(), state == BehaviourState.DYING ? 0 : 1, Integer::sum);
              if ((state == BehaviourState.ATTACKING || state == BehaviourState.HIT)
                  && isInRange(agent)) {
                engaged[0]++;
              }
            });
    return new Muster(byState, byArmy, engaged[0]);
  }

  /** Returns how many agents are not dying. */
  public int alive() {
    return aliveByArmy.values().stream().mapToInt(Integer::intValue).sum();
  }

  private static boolean isInRange(Agents agent) {
    Weapon weapon = agent.weapon();
    return weapon != null
        && agent.quarry().entity() != Entities.NONE
        && agent.quarry().distance() <= weapon.range();
  }
}
