package dev.phalanx;

import dev.phalanx.spi.Generated;
import dev.phalanx.spi.PartTable;
import dev.phalanx.spi.Wiring;

/** Asks about any entity's {@link Disabled}. */
@Generated
public final class DisabledLookup {
  private final PartTable table;

  DisabledLookup(PartTable table) {
    this.table = table;
  }

  /** Returns an instance for use between ticks. */
  public static DisabledLookup of(World world) {
    return new DisabledLookup(Wiring.of(world).readPart(Disabled.class));
  }

  /** Returns whether an entity is alive and has it. */
  public boolean has(long entity) {
    return table.has(entity);
  }
}
