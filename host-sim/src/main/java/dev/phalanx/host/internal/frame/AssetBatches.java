package dev.phalanx.host.internal.frame;

import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.backend.RenderBatch;
import dev.phalanx.host.space.Pose;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The render batches of one asset. The lowest free slot is given out first, so they stay few.
 *
 * <p>A slot knows its effect, since the number that an effect holds may be stale after a rollback.
 */
public final class AssetBatches {
  private final String asset;
  private final List<Batch> batches = new ArrayList<>();
  private final BitSet taken = new BitSet();
  private final BitSet unwritten = new BitSet();
  private final float[] scratch = new float[Pose.FLOATS];

  public AssetBatches(String asset) {
    this.asset = asset;
  }

  public int take(long effect) {
    int slot = taken.nextClearBit(0);
    taken.set(slot);
    if (slot / RenderBatch.SLOTS == batches.size()) {
      batches.add(new Batch(asset, batches.size()));
    }
    batches.get(slot / RenderBatch.SLOTS).effects[slot % RenderBatch.SLOTS] = effect;
    return slot;
  }

  public boolean isHeldBy(int slot, long effect) {
    return slot >= 0
        && taken.get(slot)
        && batches.get(slot / RenderBatch.SLOTS).effects[slot % RenderBatch.SLOTS] == effect;
  }

  /**
   * Releases the slots that were not written since the last sweep. An observer of destroyed effects
   * would do, but a rollback has to restore the world twice more to run one.
   */
  public void sweep() {
    for (int slot = unwritten.nextSetBit(0); slot >= 0; slot = unwritten.nextSetBit(slot + 1)) {
      release(slot);
    }
    unwritten.or(taken);
  }

  public void release(int slot) {
    taken.clear(slot);
    unwritten.clear(slot);
    Batch batch = batches.get(slot / RenderBatch.SLOTS);
    batch.visible[slot % RenderBatch.SLOTS] = false;
    batch.isDirty = true;
  }

  public void releaseAll() {
    for (int slot = taken.nextSetBit(0); slot >= 0; slot = taken.nextSetBit(slot)) {
      release(slot);
    }
  }

  /** Writes a slot, and marks its batch dirty if that changes it. */
  public void write(int slot, Pose pose, double startTime) {
    Batch batch = batches.get(slot / RenderBatch.SLOTS);
    unwritten.clear(slot);
    int index = slot % RenderBatch.SLOTS;
    int at = index * Pose.FLOATS;
    pose.writeTo(scratch, 0);
    if (!batch.visible[index]
        || batch.startTimes[index] != startTime
        || differsFromScratch(batch.transforms, at)) {
      pose.writeTo(batch.transforms, at);
      batch.visible[index] = true;
      batch.startTimes[index] = startTime;
      batch.isDirty = true;
    }
  }

  public void pushDirty(HostBackend backend) {
    for (Batch batch : batches) {
      if (batch.isDirty) {
        backend.push(batch);
        batch.isDirty = false;
      }
    }
  }

  /** By bits, so that 0 is not -0, and a NaN is itself. */
  private boolean differsFromScratch(float[] transforms, int at) {
    for (int i = 0; i < Pose.FLOATS; i++) {
      if (Float.floatToRawIntBits(scratch[i]) != Float.floatToRawIntBits(transforms[at + i])) {
        return true;
      }
    }
    return false;
  }

  private static final class Batch implements RenderBatch {
    private final String asset;
    private final int index;
    private final long[] effects = new long[SLOTS];
    private final boolean[] visible = new boolean[SLOTS];
    private final float[] transforms = new float[SLOTS * Pose.FLOATS];
    private final double[] startTimes = new double[SLOTS];
    private boolean isDirty;

    Batch(String asset, int index) {
      this.asset = asset;
      this.index = index;
    }

    @Override
    public String asset() {
      return asset;
    }

    @Override
    public int index() {
      return index;
    }

    @Override
    public boolean[] visible() {
      return visible;
    }

    @Override
    public float[] transforms() {
      return transforms;
    }

    @Override
    public double[] startTimes() {
      return startTimes;
    }
  }
}
