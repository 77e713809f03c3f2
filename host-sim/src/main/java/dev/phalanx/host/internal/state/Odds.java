package dev.phalanx.host.internal.state;

import dev.phalanx.annotations.Renamed;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.SpawnGate;
import org.jspecify.annotations.Nullable;

/** What a host's gate goes by, so that it can be rolled whatever its kind. */
@SharedFragment
@Renamed(from = "dev.phalanx.host.Odds")
public record Odds(SpawnGate gate, @Nullable BehaviourState state) {
  public float probability(Census census) {
    return gate.probability(census.agents(state));
  }
}
