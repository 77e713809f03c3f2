package dev.phalanx.host.entity;

import dev.phalanx.annotations.Signal;

/**
 * Sent to a projectile, loot or child agent at the start of each life, so that the game can launch
 * it or give it hosts.
 */
@Signal
public record Activated() {}
