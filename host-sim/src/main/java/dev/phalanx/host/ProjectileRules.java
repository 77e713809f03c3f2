package dev.phalanx.host;

/** A projectile is pooled. The game launches it when it is announced, and ends it on impact. */
final class ProjectileRules extends PooledRules {}
