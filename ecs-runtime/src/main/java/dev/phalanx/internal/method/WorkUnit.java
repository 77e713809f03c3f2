package dev.phalanx.internal.method;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Local;
import dev.phalanx.internal.change.CommandLog;
import dev.phalanx.internal.signal.Outbox;
import dev.phalanx.spi.Table;
import dev.phalanx.spi.Unit;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One unit of a method's work and the buffers that belong to it. They belong to no thread, which is
 * why results do not depend on threads.
 */
final class WorkUnit implements Unit {
  private static final int[] NO_ROWS = {};
  private static final Object NO_SIGNAL = new Object();

  final CommandLog commands;
  final Outbox outbox;

  // By slot. Made by the thread that first runs the unit, so units' objects share no cache line.
  private final List<Function<WorkUnit, Object>> factories;
  private Object @Nullable [] values;

  int[] rows = NO_ROWS;
  int[] parents = NO_ROWS;
  private Object signal = NO_SIGNAL;
  private long addressee;

  WorkUnit(CommandLog commands, Outbox outbox, List<Function<WorkUnit, Object>> factories) {
    this.commands = commands;
    this.outbox = outbox;
    this.factories = factories;
  }

  void begin(int index, int count) {
    if (values == null) {
      values = factories.stream().map(factory -> factory.apply(this)).toArray();
    }
    if (values.length != 0) {
      outbox.begin(index, count);
      for (Object value : values) {
        if (value instanceof Local local) {
          local.reset();
        }
      }
    }
  }

  Object value(int slot) {
    return requireNonNull(values)[slot];
  }

  /** Returns the list of picked rows, with room for this many. */
  int[] rowsFor(int count) {
    if (rows.length < count) {
      rows = new int[Math.min(count * 2, Table.MAX_ROWS)];
    }
    return rows;
  }

  void deliver(long addressee, Object signal) {
    this.addressee = addressee;
    this.signal = signal;
  }

  void releaseSpareMemory() {
    commands.releaseSpareMemory();
    outbox.releaseSpareMemory();
    if (rows.length > Table.MAX_ROWS) {
      // Only lent by a parents-first runner, which may have let go of it since.
      rows = NO_ROWS;
      parents = NO_ROWS;
    }
  }

  void forgetSignal() {
    signal = NO_SIGNAL;
  }

  @Override
  public int[] rows() {
    return rows;
  }

  @Override
  public int[] parents() {
    return parents;
  }

  @Override
  public Object signal() {
    return signal;
  }

  @Override
  public long addressee() {
    return addressee;
  }
}
