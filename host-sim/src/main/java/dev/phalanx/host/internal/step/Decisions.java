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
import dev.phalanx.host.internal.state.HostState.Attachment;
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

  private final Block block = new Block();
  private final Pose pose = new Pose();

  /** Notes what has become of an eventful host, and returns whether it has spawned. */
  public boolean note(long host, int row, HostStateColumns.Writable states, HostConfig config) {
    Status status = states.status(row);
    switch (status) {
      case SPAWNING -> {
        begin(row, states, config);
        spawned.add(new Entry(host, config));
      }
      case WAITING, ACTIVE -> {
        if (states.attachment(row).hasParentHost()) {
          detached.add(host);
        }
        states.setAttachment(row, Attachment.WORLD_ANCHOR);
      }
      case ENDED, CUT_OFF -> {
        if (Kinds.livesInBackend(config)) {
          queue(config).despawn(states.serial(row));
        }
        recycled.add(new Entry(host, config));
      }
      case IDLE -> expired.add(host);
    }
    return status == Status.SPAWNING;
  }

  public void spawnObject(long host, long serial, HostConfig config, Transform at) {
    HostSettings settings = config.settings();
    queue(config)
        .spawn(
            new BackendObject(serial, host, config.kind(), settings.asset(), settings.quantity()),
            pose.set(at));
  }

  /** Adds a spawn op for each active host, for a backend that has lost its objects. */
  public void respawnObjects(
      Chunk chunk,
      HostStateColumns states,
      HostPoseColumns poses,
      @Nullable SpawnedAtColumns spawnedAt,
      HostConfig config) {
    for (int row = 0; row < chunk.size(); row++) {
      if (states.status(row) == Status.ACTIVE) {
        Transform at = spawnedAt == null ? poses.at(row) : spawnedAt.at(row);
        spawnObject(chunk.entity(row), states.serial(row), config, at);
      }
    }
  }

  /** Adds a transform op for each active host in a block that has moved. */
  public void moveObjects(
      int from, int to, HostStateColumns states, HostPoseColumns poses, HostConfig config) {
    int count = 0;
    for (int row = from; row < to; row++) {
      count = block.pick(count, row, states.moved(row));
    }
    OpQueue queue = queue(config);
    for (int i = 0; i < count; i++) {
      int row = block.rows[i];
      if (states.status(row) == Status.ACTIVE) {
        queue.transform(states.serial(row), pose.set(poses.at(row)));
      }
    }
  }

  private static void begin(int row, HostStateColumns.Writable states, HostConfig config) {
    HostSettings settings = config.settings();
    states.setStatus(row, Status.ACTIVE);
    states.setTimer(row, settings.lifeSpan() < 0 ? Double.POSITIVE_INFINITY : settings.lifeSpan());
    states.setRestless(row, states.attachment(row) == Attachment.CARRIED_ENTITY);
    states.setMoved(row, false);
    if (!Kinds.livesInBackend(config)) {
      states.setLiveCount(row, settings.quantity());
      if (settings.quantity() == 0) {
        states.setTimer(row, 0);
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
