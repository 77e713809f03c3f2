package dev.phalanx.host.entity;

import dev.phalanx.annotations.Tag;

/**
 * A game adds this to a spawned entity that is done, such as an arrow that has hit. The next
 * hosting stage takes the entity back.
 */
@Tag(sparse = true)
public record Ended() {}
