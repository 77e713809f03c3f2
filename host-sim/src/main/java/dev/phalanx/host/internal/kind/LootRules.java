package dev.phalanx.host.internal.kind;

/** Loot is pooled. The game ends it when it is picked up. */
final class LootRules extends PooledRules {}
