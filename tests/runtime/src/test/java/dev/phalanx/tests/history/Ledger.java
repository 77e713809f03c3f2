package dev.phalanx.tests.history;

import dev.phalanx.World;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.StepListener;
import dev.phalanx.inspect.StepTracer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Notes each value and who changed it the slow way: it reads every entity at every stop. */
final class Ledger implements StepListener, StepTracer {
  record Cell(long entity, FieldInfo field) {}

  record Writer(long step, Class<?> processor) {}

  final Map<Long, Map<Cell, String>> values = new HashMap<>();
  final Map<Long, Map<Cell, Writer>> writers = new HashMap<>();

  private final World world;
  private final Map<Cell, Writer> latest = new HashMap<>();
  private Map<Cell, String> seen;

  Ledger(World world) {
    this.world = world;
    seen = read(world);
  }

  /** Reads any world of the schema, by the fields of this one. */
  Map<Cell, String> read(World from) {
    Map<Cell, String> cells = new HashMap<>();
    for (Class<?> type :
        List.of(Place.class, Barn.class, Fever.class, Herd.class, Weather.class, Field.class)) {
      for (long entity :
          from.inspect().query(List.of(type), List.of(), List.of()).page(0, 10_000)) {
        Map<String, Object> fields = from.inspect().valuesOf(entity, type);
        world.inspect().type(type).fields().stream()
            .filter(field -> !field.isTransient())
            .forEach(field -> cells.put(new Cell(entity, field), "" + fields.get(field.name())));
      }
    }
    return cells;
  }

  @Override
  public void beforeStep() {
    after(null);
    values.put(world.clock().index(), seen);
    writers.put(world.clock().index(), new HashMap<>(latest));
  }

  @Override
  public StepTracer tracer() {
    return this;
  }

  @Override
  public void before(Class<?> processor) {
    after(null);
  }

  @Override
  public void after(Class<?> processor) {
    Map<Cell, String> before = seen;
    seen = read(world);
    seen.forEach(
        (cell, value) -> {
          if (!value.equals(before.get(cell))) {
            latest.put(cell, new Writer(world.clock().index(), processor));
          }
        });
  }
}
