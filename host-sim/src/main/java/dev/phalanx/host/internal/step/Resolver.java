package dev.phalanx.host.internal.step;

import static java.lang.Math.abs;

import dev.phalanx.Entities;
import dev.phalanx.Local;
import dev.phalanx.host.entity.SpawnedLookup;
import dev.phalanx.host.internal.state.HostPoseColumns;
import dev.phalanx.host.internal.state.HostPoseRef;
import dev.phalanx.host.internal.state.HostPoseView;
import dev.phalanx.host.internal.state.HostState;
import dev.phalanx.host.internal.state.HostState.Attachment;
import dev.phalanx.host.internal.state.HostStateColumns;
import dev.phalanx.host.internal.state.HostStateRef;
import dev.phalanx.host.internal.state.Mount;
import dev.phalanx.host.space.MeshTiltLookup;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import dev.phalanx.host.space.TransformLookup;
import java.util.stream.Stream;

/**
 * Works out hosts' transforms from what they follow: roots by the {@link Block}, children one by
 * one.
 */
public final class Resolver implements Local {
  private final Block block = new Block();

  // What each of the block's hosts follows.
  private final Pose[] bases = Stream.generate(Pose::new).limit(Block.ROWS).toArray(Pose[]::new);

  @Override
  public void reset() {}

  /** Picks the roots whose entities are still there, and tells the others of their loss. */
  public int pickRoots(
      int from,
      int to,
      HostStateColumns.Writable states,
      Mount mount,
      TransformLookup transforms,
      SpawnedLookup spawned) {
    int count = 0;
    for (int row = from; row < to; row++) {
      if (states.attachment(row) != Attachment.EXTERNAL_ENTITY) {
        continue;
      }
      long source = states.source(row);
      if (states.sourceLife(row) == HostState.NOT_SEEN) {
        states.setSourceLife(row, lifeOf(source, spawned));
      }
      if (isGone(source, states.sourceLife(row), transforms, spawned)) {
        states.setStatus(row, mount.afterLoss(states.status(row), false));
        states.setSource(row, Entities.NONE);
        states.setStirred(row, true);
        states.setEventful(row, true);
      } else {
        block.rows[count++] = row;
      }
    }
    return count;
  }

  /** Reads what the picked roots follow. */
  public void gather(
      int count, HostStateColumns states, TransformLookup transforms, MeshTiltLookup tilts) {
    for (int i = 0; i < count; i++) {
      long source = states.source(block.rows[i]);
      tilt(bases[i].set(transforms.get(source)), source, tilts);
    }
  }

  /** Moves the picked roots to their offset from that. */
  public void placeRoots(
      int count, HostStateColumns.Writable states, HostPoseColumns.Writable poses, Mount mount) {
    for (int i = 0; i < count; i++) {
      int row = block.rows[i];
      Pose pose = bases[i].compose(mount.relative());
      boolean moved = differ(pose, poses.at(row));
      poses.setAt(row, pose.toTransform());
      states.setStirred(row, moved);
      states.setMoved(row, moved);
    }
  }

  /** Returns a parent's transform, for {@link #placeChild} to use up. */
  public Pose base(HostPoseView parent) {
    return bases[0].set(parent.at());
  }

  /** Moves a child to its offset from a base. */
  public static void placeChild(HostStateRef state, HostPoseRef host, Pose base, Mount mount) {
    Pose pose = base.compose(mount.relative());
    state.setMoved(differ(pose, host.at()));
    host.setAt(pose.toTransform());
  }

  /** Returns whether the entity that a carried host is on is gone. */
  public static boolean isCarrierGone(
      HostStateRef state, TransformLookup transforms, SpawnedLookup spawned) {
    if (state.sourceLife() == HostState.NOT_SEEN) {
      state.setSourceLife(lifeOf(state.source(), spawned));
    }
    return isGone(state.source(), state.sourceLife(), transforms, spawned);
  }

  /** Returns what {@link HostState#sourceLife} holds for an entity. */
  private static long lifeOf(long entity, SpawnedLookup spawned) {
    if (!spawned.has(entity)) {
      return HostState.NOT_SPAWNED;
    }
    return spawned.life(entity);
  }

  /** Returns whether an entity is gone, or has been recycled since it had that life. */
  private static boolean isGone(
      long entity, long life, TransformLookup transforms, SpawnedLookup spawned) {
    return !transforms.has(entity)
        || (life != HostState.NOT_SPAWNED && (life == 0 || lifeOf(entity, spawned) != life));
  }

  /** Leans a pose as an entity's mesh does. */
  public static void tilt(Pose pose, long entity, MeshTiltLookup tilts) {
    if (tilts.has(entity)) {
      pose.turn(tilts.qx(entity), tilts.qy(entity), tilts.qz(entity), tilts.qw(entity));
    }
  }

  // A sum, because ten comparisons would be ten branches.
  private static boolean differ(Pose a, Transform b) {
    float location = abs(a.x - b.x()) + abs(a.y - b.y()) + abs(a.z - b.z());
    float rotation =
        abs(a.qx - b.qx()) + abs(a.qy - b.qy()) + abs(a.qz - b.qz()) + abs(a.qw - b.qw());
    float scale =
        abs(a.scaleX - b.scaleX()) + abs(a.scaleY - b.scaleY()) + abs(a.scaleZ - b.scaleZ());
    return location + rotation + scale != 0;
  }
}
