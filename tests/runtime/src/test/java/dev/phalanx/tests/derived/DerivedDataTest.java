package dev.phalanx.tests.derived;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.Commands;
import dev.phalanx.Signals;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

@Schema
interface Game {}

@Fragment
record Position(float x) {}

@Fragment
record Cell(@Transient int index) {}

@Fragment
record Row(@Transient int index) {}

@Fragment(presentation = true)
record Sprite(float x) {}

@Signal
record Moved(float x) {}

@Subsystem
class Index {
  @Transient final Map<Long, Float> at = new HashMap<>();
}

@Subsystem
class Tally {
  int visits;
}

@Processor
class Deriving {
  @ForEach(changed = Position.class)
  void intoAField(PositionView position, CellRef cell) {
    cell.setIndex((int) (position.x() / 16));
  }

  @ForEach(changed = Position.class)
  void intoASubsystem(@EntityId long entity, PositionView position, @Write Index index) {
    index.at.put(entity, position.x());
  }

  @ForEach(changed = Position.class)
  void byACommand(@EntityId long entity, PositionView position, Commands commands) {
    commands.set(entity, new Sprite(position.x()));
  }

  @ForEach(changed = Position.class)
  void byASignal(@EntityId long entity, PositionView position, Signals<Moved> moves) {
    moves.send(entity, new Moved(position.x()));
  }

  @OnSignal
  void receive(Moved moved, RowRef row) {
    row.setIndex((int) (moved.x() / 10));
  }

  @ForEach(changed = Position.class)
  void intoSavedData(@Write Tally tally) {
    tally.visits++;
  }
}

class DerivedDataTest {
  @Test
  void whatWasNotSavedIsDerivedAgainAndTheRestIsNot() {
    try (World original = GameSchema.builder().build();
        World loaded = GameSchema.builder().build()) {
      long entity = original.spawn(new Position(160), Cell.class, Row.class, Sprite.class);
      original.tick(1);
      loaded.restore(throughBytes(original.snapshot()));
      original.tick(1);
      loaded.tick(1);
      assertThat(loaded.get(entity, Cell.class)).isEqualTo(new Cell(10));
      assertThat(loaded.get(entity, Row.class)).isEqualTo(new Row(16));
      assertThat(loaded.get(entity, Sprite.class)).isEqualTo(new Sprite(160));
      assertThat(loaded.subsystem(Index.class).at).containsExactly(entity, 160f);
      assertThat(loaded.subsystem(Tally.class).visits).isEqualTo(1);
      assertThat(loaded.hash()).isEqualTo(original.hash());
    }
  }
}
