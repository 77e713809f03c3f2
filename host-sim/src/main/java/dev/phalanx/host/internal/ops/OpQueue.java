package dev.phalanx.host.internal.ops;

import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.space.Pose;
import java.util.ArrayDeque;
import java.util.Arrays;

/**
 * Ops in order, as parallel arrays. Each takes the same room, so queues are joined by array copies.
 */
public final class OpQueue {
  enum Op {
    SPAWN,
    TRANSFORM,
    DESPAWN,
    DESPAWN_ALL,
    LIFT,
    LOWER
  }

  private static final Op[] OPS = Op.values();

  // One for each SPAWN, in order.
  final ArrayDeque<BackendObject> spawns = new ArrayDeque<>();

  private byte[] ops = {};
  private long[] ids = {};
  private float[] poses = {};
  private int size;

  /** Starts empty. */
  public OpQueue() {}

  /** Adds a spawn op. */
  public void spawn(BackendObject object, Pose at) {
    spawns.add(object);
    add(Op.SPAWN, object.id(), at);
  }

  /** Adds a transform op. */
  public void transform(long id, Pose to) {
    add(Op.TRANSFORM, id, to);
  }

  /** Adds a despawn op. It is skipped if the backend does not have the object by then. */
  public void despawn(long id) {
    add(Op.DESPAWN, id);
  }

  /** Takes an object off its serial, so that objects can trade serials. The backend is not told. */
  public void lift(long serial) {
    add(Op.LIFT, serial);
  }

  /** Gives a serial to the first object that is lifted. No other sort of op may come between. */
  public void lower(long serial) {
    add(Op.LOWER, serial);
  }

  /** Adds a copy of all of another queue's ops. */
  public void addAll(OpQueue other) {
    if (other.size != 0) {
      reserve(size + other.size);
      System.arraycopy(other.ops, 0, ops, size, other.size);
      System.arraycopy(other.ids, 0, ids, size, other.size);
      System.arraycopy(other.poses, 0, poses, size * Pose.FLOATS, other.size * Pose.FLOATS);
      size += other.size;
      spawns.addAll(other.spawns);
    }
  }

  /** Drops all ops. */
  public void clear() {
    size = 0;
    spawns.clear();
  }

  /** Returns the number of ops. */
  public int size() {
    return size;
  }

  /** Returns the object that an op is for. */
  public long id(int index) {
    return ids[index];
  }

  /** Reads a spawn or transform op's pose. */
  public Pose pose(int index, Pose into) {
    into.readFrom(poses, index * Pose.FLOATS);
    return into;
  }

  Op op(int index) {
    return OPS[ops[index]];
  }

  /** Adds an op that despawns all that the backend has by then. */
  void despawnAll() {
    add(Op.DESPAWN_ALL, 0);
  }

  void removeFirst(int count) {
    size -= count;
    System.arraycopy(ops, count, ops, 0, size);
    System.arraycopy(ids, count, ids, 0, size);
    System.arraycopy(poses, count * Pose.FLOATS, poses, 0, size * Pose.FLOATS);
  }

  private void add(Op op, long id, Pose pose) {
    add(op, id);
    pose.writeTo(poses, (size - 1) * Pose.FLOATS);
  }

  private void add(Op op, long id) {
    reserve(size + 1);
    ops[size] = (byte) op.ordinal();
    ids[size++] = id;
  }

  private void reserve(int total) {
    if (total > ops.length) {
      int capacity = total + total / 2 + 16;
      ops = Arrays.copyOf(ops, capacity);
      ids = Arrays.copyOf(ids, capacity);
      poses = Arrays.copyOf(poses, capacity * Pose.FLOATS);
    }
  }
}
