package dev.phalanx.host.internal.kind;

import static java.util.Objects.requireNonNull;

import dev.phalanx.host.config.ActorConfig;
import dev.phalanx.host.config.AgentConfig;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostKind;
import dev.phalanx.host.config.LootConfig;
import dev.phalanx.host.config.ProjectileConfig;
import dev.phalanx.host.config.SoundConfig;
import dev.phalanx.host.entity.SpawnedAsset;
import org.jspecify.annotations.Nullable;

/** Finds the rules of each kind of host. */
public final class Kinds {
  private static final FxRules FX = new FxRules();
  private static final ActorRules ACTOR = new ActorRules();
  private static final SoundRules SOUND = new SoundRules();
  private static final ProjectileRules PROJECTILE = new ProjectileRules();
  private static final LootRules LOOT = new LootRules();
  private static final AgentRules AGENT = new AgentRules();

  private Kinds() {}

  public static boolean livesInBackend(HostConfig config) {
    return rules(config.kind()).livesInBackend(config);
  }

  public static boolean mayStray(SpawnedAsset asset) {
    return of(asset).mayStray();
  }

  /** Returns the rules of the kind that spawned an entity. */
  static EntityRules of(SpawnedAsset asset) {
    return (EntityRules) rules(asset.kind());
  }

  /** Returns the one config that a chunk of hosts has. */
  public static HostConfig present(
      @Nullable FxConfig fx,
      @Nullable ActorConfig actor,
      @Nullable SoundConfig sound,
      @Nullable ProjectileConfig projectile,
      @Nullable LootConfig loot,
      @Nullable AgentConfig agent) {
    if (fx != null || actor != null) {
      return fx != null ? fx : requireNonNull(actor);
    }
    if (sound != null || projectile != null) {
      return sound != null ? sound : requireNonNull(projectile);
    }
    return loot != null
        ? loot
        : requireNonNull(
            agent, "A host has no config. Spawn it with Host.on, Host.at or Host.under.");
  }

  private static KindRules rules(HostKind kind) {
    return switch (kind) {
      case FX -> FX;
      case ACTOR -> ACTOR;
      case SOUND -> SOUND;
      case PROJECTILE -> PROJECTILE;
      case LOOT -> LOOT;
      case AGENT -> AGENT;
    };
  }
}
