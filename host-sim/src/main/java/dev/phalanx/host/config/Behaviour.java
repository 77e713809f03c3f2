package dev.phalanx.host.config;

import dev.phalanx.annotations.Fragment;
import org.jspecify.annotations.Nullable;

/**
 * Makes an entity an agent, for the {@link SpawnGate} to count. With a null state it counts only
 * among all agents.
 */
@Fragment
public record Behaviour(@Nullable BehaviourState state) {}
