package dev.phalanx.battle.data;

import dev.phalanx.Lifecycle;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The field, and the luck of the battle on it. */
@Subsystem
@Concurrent
public final class Battlefield implements Lifecycle {

  private Bounds bounds = new Bounds(0, 0, 1, 1);

  private Dice dice = new Dice(0);
  private int deployed;

  Battlefield() {}

  /** Sets the field up for a battle of this many agents. */
  public void layOut(Bounds bounds, Dice dice, int deployed) {

    this.bounds = bounds;
    this.dice = dice;
    this.deployed = deployed;
  }

  /** Returns the ground on which the armies were drawn up. */
  public Bounds bounds() {
    return bounds;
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
}
