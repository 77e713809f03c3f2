package dev.phalanx.host.internal.step;

import static java.util.stream.Collectors.toList;

import dev.phalanx.Chunk;
import dev.phalanx.Local;
import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostSettings;
import dev.phalanx.host.internal.kind.Kinds;
import dev.phalanx.host.internal.ops.BackendOps;
import dev.phalanx.host.internal.ops.OpQueue;
import dev.phalanx.host.internal.state.HostPoseColumns;
import dev.phalanx.host.internal.state.HostState.Status;
import dev.phalanx.host.internal.state.HostStateColumns;
import dev.phalanx.host.internal.state.SpawnedAtColumns;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one unit of hosts has decided that touches a pool, another entity or the backend. */
public final class Decisions implements Local {
  /** A host, for the serial method to act on. */
  public record Entry(long host, HostConfig config) {}

  /** By {@link BackendOps#KINDS}. */
  public final List<OpQueue> ops =
      Stream.generate(OpQueue::new).limit(BackendOps.KINDS.size()).collect(toList());

  public final List<Entry> spawned = new ArrayList<>();
  public final List<Entry> recycled = new ArrayList<>();
  public final Handles expired = new Handles();
  public final Handles detached = new Handles();

  private final Pose pose = new Pose();

  /** Notes what has become of an eventful host. */
  public void note(long host, Status status, long serial, HostConfig config) {
    switch (status) {
      case SPAWNING -> spawned.add(new Entry(host, config));
      case WAITING, ACTIVE -> detached.add(host);
      case ENDED, CUT_OFF -> {
        if (Kinds.livesInBackend(config)) {
          queue(config).despawn(serial);
        }
        recycled.add(new Entry(host, config));
      }
      case IDLE -> expired.add(host);
    }
  }

  public void spawnObject(long host, long serial, HostConfig config, Transform at) {
    HostSettings settings = config.settings();
    queue(config)
        .spawn(
            new BackendObject(serial, host, config.kind(), settings.asset(), settings.quantity()),
            pose.set(at));
  }

  /** Adds a spawn op for each host that has spawned, for a backend that has lost its objects. */
  public void respawnObjects(
      Chunk chunk,
      HostStateColumns states,
      HostPoseColumns poses,
      @Nullable SpawnedAtColumns spawnedAt,
      HostConfig config) {
    for (int row = 0; row < chunk.size(); row++) {
      if (states.status(row) == Status.ACTIVE || states.status(row) == Status.SPAWNING) {
        Transform at = spawnedAt == null ? poses.at(row) : spawnedAt.at(row);
        spawnObject(chunk.entity(row), states.serial(row), config, at);
      }
    }
  }

  /** Adds a transform op for each active host that has moved. */
  public void moveObjects(
      Chunk chunk, HostStateColumns states, HostPoseColumns poses, HostConfig config) {
    OpQueue queue = queue(config);
    for (int row = 0; row < chunk.size(); row++) {
      if (poses.moved(row) && states.status(row) == Status.ACTIVE) {
        queue.transform(states.serial(row), pose.set(poses.at(row)));
      }
    }
  }

  private OpQueue queue(HostConfig config) {
    return ops.get(BackendOps.KINDS.indexOf(config.kind()));
  }

  @Override
  public void reset() {
    ops.forEach(OpQueue::clear);
    spawned.clear();
    recycled.clear();
    expired.clear();
    detached.clear();
  }
}
