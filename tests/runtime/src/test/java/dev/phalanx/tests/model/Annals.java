package dev.phalanx.tests.model;

import dev.phalanx.Lifecycle;
import dev.phalanx.annotations.Subsystem;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** State that saves itself, at times as no bytes at all. */
@Subsystem
final class Annals implements Lifecycle {
  private final List<Integer> entries = new ArrayList<>();

  List<Integer> entries() {
    return entries;
  }

  @Override
  public void save(DataOutput out) throws IOException {
    for (int entry : entries) {
      out.writeInt(entry);
    }
  }

  @Override
  public void load(DataInput in) throws IOException {
    entries.clear();
    try {
      while (true) {
        entries.add(in.readInt());
      }
    } catch (EOFException end) {
      // The entries have no count.
    }
  }
}
