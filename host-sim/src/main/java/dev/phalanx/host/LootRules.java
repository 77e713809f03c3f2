package dev.phalanx.host;

/** Loot is pooled. The game ends it when it is picked up. */
final class LootRules extends PooledRules {}
