package dev.phalanx.host.config;

/** What an agent is doing. The {@link SpawnGate} goes by how many are doing the same. */
public enum BehaviourState {
  APPEARING,
  SLEEPING,
  PATROLLING,
  ATTACKING,
  HIT,
  DYING
}
