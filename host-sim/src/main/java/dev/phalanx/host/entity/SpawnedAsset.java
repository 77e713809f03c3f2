package dev.phalanx.host.entity;

import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.host.config.HostKind;

/** What a {@link Spawned} entity is, and so which pool it belongs to. */
@SharedFragment
public record SpawnedAsset(String asset, HostKind kind) {}
