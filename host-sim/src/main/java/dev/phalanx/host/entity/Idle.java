package dev.phalanx.host.entity;

import dev.phalanx.annotations.Tag;

/**
 * On a spawned entity that is waiting in its pool. It is disabled: it matches only the filters that
 * name this tag.
 */
@Tag(disables = true)
public record Idle() {}
