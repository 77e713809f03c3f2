package dev.phalanx.host;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Local;
import dev.phalanx.Tick;
import dev.phalanx.host.config.ActorConfig;
import dev.phalanx.host.config.AgentConfig;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.LootConfig;
import dev.phalanx.host.config.ProjectileConfig;
import dev.phalanx.host.config.SoundConfig;
import dev.phalanx.host.internal.OpQueue;
import dev.phalanx.host.space.Pose;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one unit of hosts has decided that touches a pool, another entity or the backend. */
final class Decisions implements Local {
  /** A host, for the serial method to act on. */
  record Entry(long host, HostConfig config) {}

  /** By {@link BackendOps#KINDS}. */
  final List<OpQueue> ops = Stream.generate(OpQueue::new).limit(BackendOps.KINDS.size()).toList();

  final List<Entry> spawned = new ArrayList<>();
  final List<Entry> recycled = new ArrayList<>();
  final List<Entry> expired = new ArrayList<>();
  final LongArrayList detached = new LongArrayList();

  /** Scratch space for the host in hand. */
  final Pose pose = new Pose();

  private @Nullable ChunkRules rules;

  /** Returns the one config that a chunk of hosts has. */
  static HostConfig present(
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

  /** Returns the rules for a config, which are worked out again only when the chunk changes. */
  ChunkRules rulesFor(HostConfig config, Census census, BackendOps backend, Tick tick) {
    if (rules == null || !rules.isFor(config)) {
      rules = new ChunkRules(config, this, census, backend.needsRefresh(), tick.delta());
    }
    return rules;
  }

  @Override
  public void reset() {
    ops.forEach(OpQueue::clear);
    spawned.clear();
    recycled.clear();
    expired.clear();
    detached.clear();
    rules = null;
  }
}
