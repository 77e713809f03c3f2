package dev.phalanx.host.internal.kind;

/** A projectile is pooled. The game launches it when it is announced, and ends it on impact. */
final class ProjectileRules extends PooledRules {}
