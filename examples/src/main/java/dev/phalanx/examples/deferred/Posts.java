package dev.phalanx.examples.deferred;

import dev.phalanx.Lifecycle;
import dev.phalanx.annotations.Subsystem;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Hands out posts, which whoever spawns a guard need know nothing about. */
@Subsystem
class Posts implements Lifecycle {
  private int taken;

  int take() {
    return ++taken;
  }

  /** Later ticks depend on the count, so it belongs in snapshots. */
  @Override
  public void save(DataOutput out) throws IOException {
    out.writeInt(taken);
  }

  @Override
  public void load(DataInput in) throws IOException {
    taken = in.readInt();
  }
}
