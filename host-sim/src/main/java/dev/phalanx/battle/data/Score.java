package dev.phalanx.battle.data;

import dev.phalanx.Lifecycle;
import dev.phalanx.annotations.Subsystem;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Running totals for the report. */
@Subsystem
public final class Score implements Lifecycle {
  public long blows;
  public long fallen;
  public long pickups;

  Score() {}

  @Override
  public void save(DataOutput out) throws IOException {
    out.writeLong(blows);
    out.writeLong(fallen);
    out.writeLong(pickups);
  }

  @Override
  public void load(DataInput in) throws IOException {
    blows = in.readLong();
    fallen = in.readLong();
    pickups = in.readLong();
  }
}
