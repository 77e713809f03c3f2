package dev.phalanx;

import dev.phalanx.annotations.Tag;

/**
 * Puts an entity aside. It keeps its values, but matches only the filters that name this tag.
 * Lookups and indexes still reach it, and {@code @OnAdd} and {@code @OnRemove} still run for it.
 * Every world has this tag.
 */
@Tag(disables = true)
public record Disabled() {}
