package dev.phalanx.tests.snapshot.before;

import dev.phalanx.Lifecycle;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Tag;
import java.io.DataOutput;
import java.io.IOException;

/** A game as it was when the save was written. */
@Schema
public interface Before {
  enum Rank {
    PRIVATE,
    SERGEANT,
    CAPTAIN,
    BUGLER
  }

  @Fragment
  record Soldier(short hp, Rank rank, float speed, int score, String nick) {}

  @Fragment
  record Supplies(long water, int bread, int salt) {}

  @Fragment
  record Horse(int age) {}

  @Tag
  record Hidden() {}

  @Tag(sparse = true)
  record Wounded() {}

  @SharedFragment
  record Banner(int colour) {}

  @Signal
  record Command(int code) {}

  @Processor
  class Staff implements Lifecycle {
    @OnSignal
    void obey(Command command) {}

    @Override
    public void save(DataOutput out) throws IOException {
      out.writeInt(31);
    }
  }

  @Processor(autoRegister = false)
  class Scribe {
    @OnSignal
    void note(Note note) {}
  }

  @Signal
  record Note() {}
}
