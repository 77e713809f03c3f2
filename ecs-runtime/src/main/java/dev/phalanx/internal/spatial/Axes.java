package dev.phalanx.internal.spatial;

import dev.phalanx.Entities;
import dev.phalanx.internal.names.SourceName;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.Space;
import java.util.List;
import java.util.stream.IntStream;

/** Where a spatial query's entities keep their coordinates. */
final class Axes {
  final StoredType type;
  final int count;

  private final int[] fields;
  private final Space space;

  Axes(Types types, Space space) {
    this.space = space;
    type = types.of(space.position());
    fields = space.axes().stream().mapToInt(this::fieldNamed).toArray();
    count = fields.length;
  }

  /** Returns one axis's array for a chunk's {@link StoredChunk#valueRow}s. */
  float[] in(StoredChunk chunk, int axis) {
    return (float[]) chunk.column(type).array(fields[axis]);
  }

  /** Returns the error for an entity whose coordinate on an axis is not finite. */
  RuntimeException notFinite(long entity, int axis, float coordinate) {
    return new IllegalStateException(
        "Entity "
            + Entities.toString(entity)
            + " has "
            + type
            + "."
            + space.axes().get(axis)
            + " = "
            + coordinate
            + ", so "
            + SourceName.simple(space.query())
            + " cannot place it. Give it a finite position, and check the code that wrote this one for a division by zero.");
  }

  private int fieldNamed(String name) {
    List<Field> all = type.descriptor.fields();
    return IntStream.range(0, all.size())
        .filter(i -> all.get(i).name().equals(name) && all.get(i).type() == float.class)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    SourceName.simple(space.query())
                        + " is out of date: "
                        + type
                        + " has no float field "
                        + name
                        + " any more. Rebuild from clean."));
  }
}
