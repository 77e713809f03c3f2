package dev.phalanx.host.backend;

import dev.phalanx.host.space.Pose;

/**
 * Up to {@link #SLOTS} batched effects of one asset. An effect keeps its slot for as long as it
 * lasts, unless a rollback replays its start. Only the host layer implements it, so it may gain
 * methods.
 */
public interface RenderBatch {
  /** The slots in a batch. */
  int SLOTS = 1024;

  /** Returns the asset. */
  String asset();

  /** Returns this batch's number among those of the asset. */
  int index();

  /** Returns whether each slot is in use. Do not change the arrays. */
  boolean[] visible();

  /** Returns {@link Pose#FLOATS} floats for each slot, as {@link Pose#readFrom} takes them. */
  float[] transforms();

  /** Returns the world time at which each slot's effect began. */
  double[] startTimes();
}
