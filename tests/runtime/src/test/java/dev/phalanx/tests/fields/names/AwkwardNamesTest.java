package dev.phalanx.tests.fields.names;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Chunk;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import org.junit.jupiter.api.Test;

@Fragment
record Cell(int row, int size, long entity, int value, int chunk, int column) {}

@Fragment
record List(int length) {}

@SuppressWarnings("JavaLangClash")
@Fragment
record Object(java.lang.String text) {}

class Outer {
  @Fragment
  record Position(int x) {}

  static class Inner {
    @Fragment
    record Position(int y) {}
  }

  @Query
  interface Both {
    Outer_PositionView outer();

    Outer_Inner_PositionRef inner();
  }

  @Processor
  static class Copy {
    @Execute
    void copy(Outer_BothQuery both) {
      both.forEach(row -> row.inner().setY(row.outer().x()));
    }
  }
}

@Processor
class Shuffle {
  @ForEach
  void rows(CellRef row, ListView size, ObjectRef entity, @EntityId long chunk) {
    row.setRow(row.size() + size.length());
    row.setEntity(chunk);
    entity.setText(entity.text() + "!");
  }

  @ForEachChunk
  void chunks(Chunk unit, CellColumns.Writable from) {
    for (int row = 0; row < unit.size(); row++) {
      from.setSize(row, from.row(row) * 2);
    }
  }
}

@Schema
interface Names {}

class AwkwardNamesTest {
  @Test
  void namesThatGeneratedCodeUsesItselfJustWork() {
    try (World world = NamesSchema.builder().build()) {
      world.spawn(Cell.class, List.class, Object.class);
      long entity = world.spawn(new Cell(1, 2, 3, 4, 5, 6), new List(10), new Object("hi"));
      world.tick(0);
      assertThat(world.get(entity, Cell.class)).isEqualTo(new Cell(12, 24, entity, 4, 5, 6));
      assertThat(world.get(entity, Object.class).text()).isEqualTo("hi!");
      CellLookup.Writable cells = CellLookup.Writable.of(world);
      cells.setEntity(entity, 77);
      assertThat(cells.entity(entity)).isEqualTo(77);
      assertThat(cells.row(entity)).isEqualTo(12);
    }
  }

  @Test
  void nestedDeclarationsOfOneNameStayApart() {
    try (World world = NamesSchema.builder().build()) {
      long entity = world.spawn(new Outer.Position(4), Outer.Inner.Position.class);
      world.tick(0);
      assertThat(world.get(entity, Outer.Inner.Position.class).y()).isEqualTo(4);
    }
  }
}
