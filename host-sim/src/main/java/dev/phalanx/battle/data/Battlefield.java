package dev.phalanx.battle.data;

import dev.phalanx.Lifecycle;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.gameplay.spatial.SpatialGrid;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The field, and who is where on it. The grid follows from the units, so it is not saved. */
@Subsystem
@Concurrent
public final class Battlefield implements Lifecycle {
  private static final float CELL_SIZE = 2.5f;

  private Bounds bounds = new Bounds(0, 0, 1, 1);
  private SpatialGrid grid = gridOver(bounds);
  private long gridDigest;
  private Dice dice = new Dice(0);
  private int deployed;

  Battlefield() {}

  /** Sets the field up for a battle of this many agents. */
  public void layOut(Bounds bounds, Dice dice, int deployed) {
    grid = gridOver(bounds);
    gridDigest = 0;
    this.bounds = bounds;
    this.dice = dice;
    this.deployed = deployed;
  }

  /** Returns the ground on which the armies were drawn up. */
  public Bounds bounds() {
    return bounds;
  }

  /** Returns the living units, as they stood before this step or, after it, at its end. */
  public SpatialGrid grid() {
    return grid;
  }

  /** Returns the digest of the units in the grid, which is 0 for none. */
  public long gridDigest() {
    return gridDigest;
  }

  /** Notes the digest of the units that the grid has been rebuilt from. */
  public void setGridDigest(long digest) {
    gridDigest = digest;
  }

  /** Returns the battle's randomness. */
  public Dice dice() {
    return dice;
  }

  /** Returns how many agents the battle began with. */
  public int deployed() {
    return deployed;
  }

  @Override
  public void save(DataOutput out) throws IOException {
    out.writeFloat(bounds.minX());
    out.writeFloat(bounds.minY());
    out.writeFloat(bounds.width());
    out.writeFloat(bounds.height());
    out.writeLong(dice.seed());
    out.writeInt(deployed);
  }

  @Override
  public void load(DataInput in) throws IOException {
    layOut(
        new Bounds(in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat()),
        new Dice(in.readLong()),
        in.readInt());
  }

  private static SpatialGrid gridOver(Bounds bounds) {
    return new SpatialGrid(
        bounds.minX(), bounds.minY(), bounds.width(), bounds.height(), CELL_SIZE);
  }
}
