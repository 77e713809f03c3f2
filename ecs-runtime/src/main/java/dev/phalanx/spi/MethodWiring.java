package dev.phalanx.spi;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Hierarchy;
import dev.phalanx.Local;
import dev.phalanx.Locals;
import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Hands one method what its parameters need, once, when the world is built. The runtime learns the
 * method's access from these calls, so generated code asks for exactly what was declared.
 */
public interface MethodWiring extends Wiring {
  /** Returns a subsystem, to read. */
  <T> T readSubsystem(Class<T> type);

  /** Returns a subsystem, to read and write. */
  <T> T writeSubsystem(Class<T> type);

  /** Returns the clock. */
  Tick tick();

  /** Returns what knows which entities are alive. */
  Entities entities();

  /** Returns the hierarchy. */
  Hierarchy hierarchy();

  /** Returns the reservations. */
  Reservations reservations();

  /** Returns the key to each unit's commands. */
  Slot<Commands> commands();

  /** Returns the key to each unit's sender of a signal. */
  <S> Slot<Signals<S>> signals(Class<S> type);

  /** Returns the key to each unit's instance of a local. */
  <L extends Local> Slot<L> local(Class<L> type, Supplier<L> constructor);

  /** Returns the locals of the processor's earlier methods. */
  <L extends Local> Locals<L> locals(Class<L> type);

  /** Returns the key to each unit's cursor of a spatial query. */
  <N extends NearCursor> Slot<N> near(Space space, Function<Neighbours, N> constructor);
}
