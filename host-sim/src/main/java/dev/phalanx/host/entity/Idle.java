package dev.phalanx.host.entity;

import dev.phalanx.annotations.Tag;

/**
 * On a spawned entity that is waiting in its pool. A game's processors leave it out with {@code
 * none = Idle.class}.
 */
@Tag(sparse = true)
public record Idle() {}
