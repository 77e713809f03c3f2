package dev.phalanx.host.config;

/**
 * The probability that a host spawns, by the number of agents: linear between two points and
 * constant outside them. It thins effects in big fights.
 */
public record SpawnGate(
    float fewAgents, float probabilityAtFew, float manyAgents, float probabilityAtMany) {
  /** Lets every host through. */
  public static final SpawnGate OPEN = new SpawnGate(0, 1, 0, 1);

  /** Refuses counts that are out of order and probabilities outside 0 to 1. */
  public SpawnGate {
    if (!(fewAgents >= 0 && manyAgents >= fewAgents && Float.isFinite(manyAgents))) {
      throw new IllegalArgumentException(
          "The gate's agent counts are "
              + fewAgents
              + " and "
              + manyAgents
              + ". Give finite counts of zero or more, the lower one first.");
    }
    if (!(probabilityAtFew >= 0
        && probabilityAtFew <= 1
        && probabilityAtMany >= 0
        && probabilityAtMany <= 1)) {
      throw new IllegalArgumentException(
          "The gate's probabilities are "
              + probabilityAtFew
              + " and "
              + probabilityAtMany
              + ". Give each from 0 to 1.");
    }
  }

  /** Returns the probability for a number of agents. */
  public float probability(int agents) {
    if (agents <= fewAgents) {
      return probabilityAtFew;
    }
    if (agents >= manyAgents) {
      return probabilityAtMany;
    }
    return probabilityAtFew
        + (probabilityAtMany - probabilityAtFew) * (agents - fewAgents) / (manyAgents - fewAgents);
  }
}
