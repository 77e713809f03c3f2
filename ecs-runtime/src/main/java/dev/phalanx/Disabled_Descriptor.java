package dev.phalanx;

import dev.phalanx.spi.DataType;
import dev.phalanx.spi.Generated;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.PartTable;
import dev.phalanx.spi.Summary;

/**
 * What the annotation processor would write for {@link Disabled}, had it been built before this
 * module. Not for hand-written code.
 */
@Generated
@Summary({"2 TAG dev.phalanx/Disabled", "DISABLES"})
public final class Disabled_Descriptor extends DataType {
  /** The only instance. */
  public static final Disabled_Descriptor INSTANCE = new Disabled_Descriptor();

  private Disabled_Descriptor() {
    super(Disabled.class, "dev.phalanx", "Disabled", 0xb03a6270e90fb3d6L, Kind.TAG);
  }

  @Override
  public boolean disables() {
    return true;
  }

  /** For generated code. */
  public static DisabledLookup lookup(PartTable table) {
    return new DisabledLookup(table);
  }
}
